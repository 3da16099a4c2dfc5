#pragma once

#include "warren/sokoban/level.hpp"

#include <span>

namespace warren::sokoban {

/// A Sokoban position under the rules. A move costs the same on a level of any size.
class Game {
public:
    struct Change {
        Direction direction;
        bool pushed;
    };

    /// `level` has exactly one player.
    explicit Game(Level level);

    /// The present position, which is a level in its own right.
    [[nodiscard]] const Level& board() const { return board_; }
    [[nodiscard]] Point player() const { return player_; }
    [[nodiscard]] int pushes() const { return pushes_; }
    [[nodiscard]] int boxes_left() const { return boxes_left_; }

    /// Every box is on a goal. A level that starts so needs a push first.
    [[nodiscard]] bool won() const { return boxes_left_ == 0 && pushes_ > 0; }

    /// Refuses a move into a wall, off the grid or against a blocked box, and any after a win.
    std::optional<Change> apply(Direction d);
    void revert(Change change);

private:
    void move_player(Point to);
    void move_box(Point from, Point to);

    Level board_;
    Point player_;
    int pushes_ = 0;
    int boxes_left_ = 0;
};

/// LURD notation: a lower-case letter for a step and a capital for a push.
std::string to_lurd(std::span<const Game::Change> changes);

struct Replay {
    bool legal = true; ///< No move before the win was refused.
    bool solved = false;
    int pushes = 0;
    std::string lurd; ///< The moves made, which end at a refusal or at the win.

    [[nodiscard]] int moves() const { return static_cast<int>(lurd.size()); }
};

/// Plays `route` on a playable `level`.
Replay replay(const Level& level, std::span<const Direction> route);

} // namespace warren::sokoban
