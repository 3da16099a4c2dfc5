#include "store/schema.hpp"

#include <array>

namespace warren::store {
namespace {

constexpr std::int64_t application_id = 0x5772726e; // "Wrrn"

/// Step N turns format N into N + 1. To change the format, add a step: never edit one.
constexpr std::array steps{Sql{R"(
    CREATE TABLE bests (
        player TEXT NOT NULL, level TEXT NOT NULL,
        measure TEXT NOT NULL, -- 'moves' or 'pushes'
        helped INTEGER NOT NULL, moves INTEGER NOT NULL, pushes INTEGER NOT NULL,
        wrong_steps INTEGER NOT NULL, milliseconds INTEGER NOT NULL, solution TEXT NOT NULL,
        PRIMARY KEY (player, level, measure));
    CREATE TABLE games (
        player TEXT NOT NULL, key TEXT NOT NULL, stamp INTEGER NOT NULL,
        forgotten INTEGER NOT NULL, -- kept, so that an older copy cannot bring the game back
        resumable INTEGER NOT NULL, title TEXT NOT NULL, origin BLOB NOT NULL, state BLOB NOT NULL,
        PRIMARY KEY (player, key));
    CREATE INDEX games_by_age ON games (player, stamp);
    CREATE TABLE settings (
        player TEXT NOT NULL, name TEXT NOT NULL, stamp INTEGER NOT NULL, value TEXT NOT NULL,
        PRIMARY KEY (player, name));
    CREATE TABLE scores (
        player TEXT NOT NULL, stamp INTEGER NOT NULL, board TEXT NOT NULL, ranked INTEGER NOT NULL,
        points INTEGER NOT NULL, date TEXT NOT NULL, summary TEXT NOT NULL, replay BLOB NOT NULL,
        PRIMARY KEY (player, stamp));
    CREATE INDEX scores_by_rank ON scores (board, ranked DESC, points DESC, stamp);
    PRAGMA application_id = 0x5772726e;
    PRAGMA user_version = 1;
)"}};

std::int64_t number(Database& database, Sql sql) {
    Query query = database.query(sql);
    return query.next() ? query.number(0) : 0;
}

} // namespace

int format_of(Database& database) {
    // While this stays open the reads below see one state, even if another process is creating
    // the tables. It comes first because it needs no schema, which a newer one may not parse.
    Query header = database.query("PRAGMA user_version");
    const std::int64_t version = header.next() ? header.number(0) : 0;
    if (version > std::ssize(steps)) throw Error(Fault::Newer, "format " + std::to_string(version));
    const bool ours = version > 0 ? number(database, "PRAGMA application_id") == application_id
                                  : version == 0 && number(database, "PRAGMA schema_version") == 0;
    if (!ours) throw Error(Fault::Damaged, "it is not a store of Warren's");
    return static_cast<int>(version);
}

void upgrade(Database& database) {
    for (int version = format_of(database); version < std::ssize(steps); ++version)
        database.script(steps.at(version));
}

} // namespace warren::store
