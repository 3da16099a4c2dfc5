#include "warren/maze/stats.hpp"

namespace warren::maze {

Stats measure(const Maze& maze) {
    Stats stats;
    for (const Point p : maze.open.points()) {
        if (!maze.open[p]) continue;
        int ways = 0;
        for (const Direction d : directions) ways += maze.is_open(p + d) ? 1 : 0;
        if (ways == 1 && p != maze.start && !maze.is_exit(p)) ++stats.dead_ends;
        if (ways >= 3) ++stats.junctions;
    }
    if (const auto route = shortest_route(maze, maze.start))
        stats.solution = static_cast<int>(route->size());
    return stats;
}

} // namespace warren::maze
