#include "warren/maze/maze.hpp"

#include "warren/core/path.hpp"

namespace warren::maze {

std::optional<Route> shortest_route(const Maze& maze, Point from, const std::stop_token& stop) {
    if (!maze.is_open(from)) return std::nullopt;
    return shortest_path(
        maze.size(), from, [&](Point p) { return maze.open[p]; },
        [&](Point p) { return maze.is_exit(p); }, stop);
}

} // namespace warren::maze
