#pragma once

#include "warren/core/grid.hpp"
#include "warren/maze/maze.hpp"

namespace warren::maze {

/// How far each tile is from the nearest exit, in ten equal bands: a byte a tile, where the
/// distances themselves would take four.
struct DistanceBands {
    static constexpr int count = 10;
    static constexpr std::uint8_t none = 0xff; ///< A wall, or a tile with no way out.

    Grid<std::uint8_t> band; ///< From 0, nearest the exit.
    int farthest = 0;        ///< In steps.
};

/// One that was asked to stop is incomplete.
DistanceBands distance_bands(const Maze& maze, const std::stop_token& stop = {});

} // namespace warren::maze
