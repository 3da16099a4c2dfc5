#pragma once

#include "warren/core/geometry.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace warren {

/// A game with undo, redo and restart. `Game` offers `std::optional<Change> apply(Direction)`,
/// which may refuse, and `revert(Change)`; a `Change` has a `direction`.
///
/// An action is one or more moves, or a restart. Undo and redo take whole actions.
template <class Game>
class History {
public:
    using Change = typename Game::Change;

    explicit History(Game game) : game_(std::move(game)) {}

    [[nodiscard]] const Game& game() const { return game_; }

    /// The moves that lead from the start of the level to the present position.
    [[nodiscard]] const std::vector<Change>& line() const { return line_; }
    [[nodiscard]] int moves() const { return static_cast<int>(line_.size()); }

    /// The restarts that are not undone. Each begins a new try at the level.
    [[nodiscard]] int restarts() const { return restarts_; }

    /// Grows with every change of position, so that work begun on an older one can be told.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// Plays `route` as one action, up to the first refused move. Returns the moves made.
    int play(std::span<const Direction> route) {
        int made = 0;
        for (const Direction d : route) {
            if (!apply(d)) break;
            record({made++ == 0 ? Kind::First : Kind::Further, d});
        }
        return made;
    }
    bool play(Direction d) { return play(std::span(&d, 1)) == 1; }

    bool restart() {
        if (line_.empty()) return false;
        rewind();
        record({Kind::Restart, Direction::Up});
        return true;
    }

    /// Restarts and plays `route`, as one action. Returns whether it had to restart.
    bool jump(std::span<const Direction> route) {
        const bool restarted = restart();
        if (play(route) > 0 && restarted) log_[done_ - line_.size()].kind = Kind::Further;
        return restarted;
    }

    bool undo() {
        if (done_ == 0) return false;
        while (log_[--done_].kind == Kind::Further) revert();
        if (log_[done_].kind == Kind::First) {
            revert();
            return true;
        }
        --restarts_;
        std::size_t from = done_;
        while (from > 0 && log_[from - 1].kind != Kind::Restart) --from;
        for (; from < done_; ++from) apply(log_[from].direction);
        return true;
    }

    bool redo() {
        if (done_ == log_.size()) return false;
        if (const Record first = log_[done_++]; first.kind == Kind::Restart)
            rewind();
        else
            apply(first.direction);
        while (done_ < log_.size() && log_[done_].kind == Kind::Further)
            apply(log_[done_++].direction);
        return true;
    }

    /// The whole history as text, which stores keep: a small letter starts an action, a capital
    /// continues it, `!` is a restart, and what follows `*` is undone.
    [[nodiscard]] std::string save() const {
        std::string text;
        for (const auto [kind, direction] : log_) {
            const char small = letter(direction);
            text += kind == Kind::Restart
                        ? '!'
                        : static_cast<char>(kind == Kind::First ? small : small - 'a' + 'A');
        }
        return text.insert(done_, 1, '*');
    }

    /// Replays what `save` gave on a fresh history. If the text is damaged, it plays the part that
    /// makes sense and returns false.
    bool load(std::string_view text) {
        std::optional<std::size_t> present;
        for (const char c : text) {
            const auto d = direction_of(c);
            if (c == '*')
                present = done_;
            else if (d && apply(*d))
                record({c == letter(*d) || done_ == 0 ? Kind::First : Kind::Further, *d});
            else if (c != '!' || !restart())
                return false;
        }
        while (done_ > present.value_or(done_)) undo();
        return present.has_value();
    }

private:
    enum class Kind : std::uint8_t { First, Further, Restart };
    struct Record {
        Kind kind;
        Direction direction;
    };

    bool apply(Direction d) {
        const auto change = game_.apply(d);
        if (!change) return false;
        line_.push_back(*change);
        ++revision_;
        return true;
    }
    void revert() {
        game_.revert(line_.back());
        line_.pop_back();
        ++revision_;
    }
    void rewind() {
        while (!line_.empty()) revert();
        ++restarts_;
    }
    void record(Record entry) {
        log_.resize(done_++);
        log_.push_back(entry);
    }

    Game game_;
    std::vector<Change> line_;
    std::vector<Record> log_; ///< Records from `done_` on are undone and can be redone.
    std::size_t done_ = 0;
    int restarts_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace warren
