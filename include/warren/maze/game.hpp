#pragma once

#include "warren/maze/maze.hpp"

#include <memory>

namespace warren::maze {

/// A walk through a maze. Walls and the edge block; an exit ends it.
class Game {
public:
    struct Change {
        Direction direction;
    };

    explicit Game(std::shared_ptr<const Maze> maze)
        : maze_(std::move(maze)), player_(maze_->start) {}

    [[nodiscard]] const Maze& maze() const { return *maze_; }
    [[nodiscard]] Point player() const { return player_; }
    [[nodiscard]] bool won() const { return maze_->is_exit(player_); }

    std::optional<Change> apply(Direction d);
    void revert(Change change) { player_ = player_ - change.direction; }

    /// A run: sets off towards `d` and follows the corridor round its bends, up to a junction, a
    /// dead end or an exit. In an open room it keeps straight on until the walls beside it change.
    [[nodiscard]] Route run(Direction d) const;

private:
    std::shared_ptr<const Maze> maze_;
    Point player_;
};

/// Steps away from the exit in a finished walk. Each has to be walked back, so it costs two.
constexpr int wrong_steps(int walked, int shortest) {
    return (walked - shortest + 1) / 2;
}

} // namespace warren::maze
