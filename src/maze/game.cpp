#include "warren/maze/game.hpp"

namespace warren::maze {
namespace {

struct Sides {
    bool left;
    bool right;

    friend bool operator==(Sides, Sides) = default;
};

Sides open_sides(const Maze& maze, Point p, Direction facing) {
    return {maze.is_open(p + turn_left(facing)), maze.is_open(p + turn_right(facing))};
}

} // namespace

std::optional<Game::Change> Game::apply(Direction d) {
    if (won() || !maze_->is_open(player_ + d)) return std::nullopt;
    player_ = player_ + d;
    return Change{d};
}

Route Game::run(Direction d) const {
    Route route;
    Point at = player_;
    while (maze_->is_open(at + d)) {
        at = at + d;
        route.push_back(d);
        if (at == player_ || maze_->is_exit(at)) break;

        const Sides sides = open_sides(*maze_, at, d);
        const bool in_corridor = sides == Sides{false, false};
        if (maze_->is_open(at + d)) {
            if (!in_corridor && sides != open_sides(*maze_, at - d, d)) break;
        } else if (sides.left != sides.right) {
            const Direction bend = sides.left ? turn_left(d) : turn_right(d);
            if (maze_->is_open(at - d + bend)) break; // the corner of a room
            d = bend;
        }
    }
    return route;
}

} // namespace warren::maze
