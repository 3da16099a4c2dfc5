#pragma once

#include "warren/maze/maze.hpp"

namespace warren::maze {

struct Stats {
    int dead_ends = 0;           ///< Tiles with one way out, but for the start and the exits.
    int junctions = 0;           ///< Tiles with three or four.
    std::optional<int> solution; ///< Moves on the shortest route.
};

Stats measure(const Maze& maze);

} // namespace warren::maze
