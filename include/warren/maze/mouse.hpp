#pragma once

#include "warren/maze/maze.hpp"

#include <set>

namespace warren::maze {

/// A rival that searches depth-first on foot, so backing out of a dead end costs it steps too.
/// It never enters a tile that it has backed out of, in this try or a later one.
class Mouse {
public:
    /// `maze` must outlive the mouse.
    explicit Mouse(const Maze& maze) : maze_(&maze), at_(maze.start) {}

    /// Walks on until this try has taken `steps`, or it is out, or there is nowhere left to go.
    void run_to(int steps);
    /// Back to the start, with what it has learnt.
    void restart();

    [[nodiscard]] Point at() const { return at_; }
    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] bool out() const { return maze_->is_exit(at_); }

private:
    bool step();

    const Maze* maze_;
    Point at_;
    int steps_ = 0;
    Route route_;
    std::set<Point> shunned_; ///< Its dead ends, and the tiles of the route behind it.
};

} // namespace warren::maze
