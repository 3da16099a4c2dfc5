#include "warren/maze/distance.hpp"

namespace warren::maze {
namespace {

/// Calls `visit(tile, steps)` for every tile with a way out, the nearest first.
template <class Visit>
void flood(const Maze& maze, const std::stop_token& stop, Visit visit) {
    BitGrid dry = maze.open;
    std::vector<Point> front;
    std::vector<Point> next;
    const auto reach = [&](Point p) {
        if (!dry.get(p)) return;
        dry.set(p, false);
        next.push_back(p);
    };
    for (const Point exit : maze.exits) reach(exit);
    for (int steps = 0; !next.empty() && !stop.stop_requested(); ++steps) {
        front.swap(next);
        next.clear();
        for (const Point p : front) {
            visit(p, steps);
            for (const Direction d : directions) reach(p + d);
        }
    }
}

} // namespace

DistanceBands distance_bands(const Maze& maze, const std::stop_token& stop) {
    DistanceBands bands{Grid<std::uint8_t>(maze.size(), DistanceBands::none)};
    flood(maze, stop, [&](Point, int steps) { bands.farthest = steps; });
    flood(maze, stop, [&](Point p, std::int64_t steps) {
        bands.band[p] =
            static_cast<std::uint8_t>(steps * DistanceBands::count / (bands.farthest + 1));
    });
    return bands;
}

} // namespace warren::maze
