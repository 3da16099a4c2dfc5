#include "store/rows.hpp"

#include <algorithm>

namespace warren::store {
namespace {

Scores read_scores(Query row) {
    Scores scores;
    while (row.next())
        scores[{row.text(0), row.number(1)}] = {.board = row.text(2),
                                                .points = row.number(3),
                                                .date = row.text(4),
                                                .summary = row.text(5),
                                                .replay = row.text(6),
                                                .ranked = row.number(7) != 0,
                                                .player = row.text(0)};
    return scores;
}

} // namespace

std::optional<Bests> Rows::bests(const LevelId& level) const {
    Query row = database_->query("SELECT moves, pushes, wrong_steps, milliseconds, helped, solution"
                                 " FROM bests WHERE player = ? AND level = ? ORDER BY measure",
                                 player_, level);
    const auto win = [&] {
        return Win{.moves = static_cast<int>(row.number(0)),
                   .pushes = static_cast<int>(row.number(1)),
                   .wrong_steps = static_cast<int>(row.number(2)),
                   .milliseconds = row.number(3),
                   .helped = row.number(4) != 0,
                   .solution = row.text(5)};
    };
    if (!row.next()) return std::nullopt;
    const Win by_moves = win();
    return Bests{by_moves, row.next() ? win() : by_moves};
}

std::optional<SavedGame> Rows::game(const std::string& key) const {
    Query row = database_->query("SELECT title, origin, state, resumable FROM games"
                                 " WHERE player = ? AND key = ? AND NOT forgotten",
                                 player_, key);
    if (!row.next()) return std::nullopt;
    return SavedGame{key, row.text(0), row.text(1), row.text(2), row.number(3) != 0};
}

std::optional<SavedGame> Rows::latest(const std::set<std::string>& except) const {
    Query row = database_->query(
        "SELECT key FROM games WHERE player = ? AND resumable ORDER BY stamp DESC", player_);
    while (row.next())
        if (!except.contains(row.text(0))) return game(row.text(0));
    return std::nullopt;
}

std::optional<std::string> Rows::setting(const std::string& name) const {
    Query row =
        database_->query("SELECT value FROM settings WHERE player = ? AND name = ?", player_, name);
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

Scores Rows::scores(const std::string& board, std::size_t limit) const {
    return read_scores(database_->query(
        "SELECT player, stamp, board, points, date, summary, replay, ranked FROM scores"
        " WHERE board = ? ORDER BY ranked DESC, points DESC, stamp LIMIT ?",
        board, static_cast<std::int64_t>(limit)));
}

Changes Rows::all() const {
    Changes changes;
    changes.scores = read_scores(database_->query(
        "SELECT player, stamp, board, points, date, summary, replay, ranked FROM scores"
        " WHERE player = ?",
        player_));
    Query row = database_->query("SELECT DISTINCT level FROM bests WHERE player = ?", player_);
    while (row.next())
        if (const auto found = bests(row.text(0))) changes.record(row.text(0), *found);
    row = database_->query("SELECT key, stamp FROM games WHERE player = ?", player_);
    while (row.next()) changes.games[row.text(0)] = {game(row.text(0)), row.number(1)};
    row = database_->query("SELECT name, value, stamp FROM settings WHERE player = ?", player_);
    while (row.next()) changes.settings[row.text(0)] = {row.text(1), row.number(2)};
    return changes;
}

Quota Rows::quota(std::int64_t cap) const {
    std::map<std::string, std::int64_t> games;
    Query row = database_->query(
        "SELECT key, length(origin) + length(state) FROM games WHERE player = ?", player_);
    while (row.next()) games[row.text(0)] = Quota::row_bytes + row.number(1);
    row = database_->query("SELECT length(solution) FROM bests WHERE player = ?"
                           " UNION ALL SELECT length(replay) FROM scores WHERE player = ?"
                           " UNION ALL SELECT length(value) FROM settings WHERE player = ?",
                           player_, player_, player_);
    std::int64_t others = 0;
    while (row.next()) others += Quota::row_bytes + row.number(0);
    return {cap, others, std::move(games)};
}

std::vector<Standing> Rows::standings(const std::set<LevelId>& levels) const {
    std::vector<Standing> found;
    Query row = database_->query("SELECT player, level, pushes FROM bests WHERE measure = 'pushes' "
                                 "AND NOT helped ORDER BY player");
    while (row.next()) {
        if (!levels.contains(row.text(1))) continue;
        if (found.empty() || found.back().player != row.text(0)) found.push_back({row.text(0)});
        ++found.back().solved;
        found.back().pushes += row.number(2);
    }
    std::ranges::stable_sort(
        found, {}, [](const Standing& each) { return std::pair(-each.solved, each.pushes); });
    return found;
}

std::map<std::string, std::string> Rows::names() const {
    std::map<std::string, std::string> names;
    Query row = database_->query("SELECT player, value FROM settings WHERE name = ?",
                                 std::string_view(name_setting));
    while (row.next()) names[row.text(0)] = row.text(1);
    return names;
}

void Rows::write(const Changes& changes) const {
    put(changes.scores);
    for (const auto& [level, more] : changes.bests) put(level, more);
    for (const auto& [name, value] : changes.settings) put(name, value);

    // If the clock was set back, these still go after all the others, in their own order.
    std::int64_t shift = 0;
    if (Query last = database_->query("SELECT max(stamp) FROM games WHERE player = ?", player_);
        last.next())
        for (const auto& [key, game] : changes.games)
            shift = std::max(shift, last.number(0) + 1 - game.stamp);
    for (const auto& [key, game] : changes.games) put(key, game.value, game.stamp + shift);
}

void Rows::write_late(const Changes& changes) const {
    const auto outdated = [&](Sql sql, const auto& change) {
        return database_->query(sql, player_, change.first, change.second.stamp).next();
    };
    put(changes.scores);
    for (const auto& [level, more] : changes.bests) put(level, more);
    for (const auto& game : changes.games)
        if (!outdated("SELECT 1 FROM games WHERE player = ? AND key = ? AND stamp > ?", game))
            put(game.first, game.second.value, game.second.stamp);
    for (const auto& value : changes.settings)
        if (!outdated("SELECT 1 FROM settings WHERE player = ? AND name = ? AND stamp > ?", value))
            put(value.first, value.second);
}

void Rows::put(const Scores& scores) const {
    for (const auto& [key, score] : scores)
        database_->run("REPLACE INTO scores (player, stamp, board, points, date, summary, replay,"
                       " ranked) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                       player_, std::get<1>(key), score.board, score.points, score.date,
                       score.summary, Blob{score.replay}, score.ranked);
}

void Rows::put(const LevelId& level, const Bests& more) const {
    const Bests best = better(bests(level).value_or(more), more);
    const auto put_win = [&](std::string_view measure, const Win& win) {
        database_->run("REPLACE INTO bests (player, level, measure, helped, moves, pushes,"
                       " wrong_steps, milliseconds, solution) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       player_, level, measure, win.helped, win.moves, win.pushes, win.wrong_steps,
                       win.milliseconds, win.solution);
    };
    put_win("moves", best.by_moves);
    put_win("pushes", best.by_pushes);
}

void Rows::put(const std::string& key, const std::optional<SavedGame>& game,
               std::int64_t stamp) const {
    const SavedGame blank{.resumable = false};
    const SavedGame& row = game ? *game : blank;
    database_->run("REPLACE INTO games (player, key, stamp, forgotten, resumable, title, origin,"
                   " state) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                   player_, key, stamp, !game, row.resumable, row.title, Blob{row.origin},
                   Blob{row.state});
}

void Rows::put(const std::string& name, const Stamped<std::string>& value) const {
    database_->run("REPLACE INTO settings (player, name, stamp, value) VALUES (?, ?, ?, ?)",
                   player_, name, value.stamp, value.value);
}

} // namespace warren::store
