#pragma once

#include "warren/core/bit_grid.hpp"

#include <algorithm>
#include <stop_token>
#include <vector>

namespace warren::maze {

/// Any grid of walls and open tiles, generated or read from a file.
struct Maze {
    BitGrid open;
    Point start;
    std::vector<Point> exits; ///< In reading order, which `is_exit` relies on.

    [[nodiscard]] Size size() const { return open.size(); }
    /// False off the grid: the edge acts as a wall.
    [[nodiscard]] bool is_open(Point p) const { return open.get(p); }
    [[nodiscard]] bool is_exit(Point p) const {
        return std::binary_search(exits.begin(), exits.end(), p);
    }

    friend bool operator==(const Maze&, const Maze&) = default;
};

/// A shortest route from `from` to the nearest exit, if there is one.
std::optional<Route> shortest_route(const Maze& maze, Point from, const std::stop_token& stop = {});

} // namespace warren::maze
