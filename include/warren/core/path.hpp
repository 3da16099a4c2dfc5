#pragma once

#include "warren/core/bit_grid.hpp"
#include "warren/core/grid.hpp"

#include <algorithm>
#include <optional>
#include <stop_token>

namespace warren {

/// Breadth-first search for the nearest point that satisfies `is_goal`, through points that
/// satisfy `is_open`. `from` is on the grid. Gives nothing when there is no way, or when asked to
/// stop.
template <class IsOpen, class IsGoal>
std::optional<Route> shortest_path(Size size, Point from, IsOpen is_open, IsGoal is_goal,
                                   const std::stop_token& stop = {}) {
    constexpr std::uint8_t unseen = 4;
    Grid<std::uint8_t> entered_by(size, unseen);
    entered_by[from] = 0;
    std::vector<Point> ring{from};
    std::vector<Point> next_ring;
    while (!ring.empty() && !stop.stop_requested()) {
        for (const Point p : ring) {
            if (is_goal(p)) {
                Route route;
                for (Point at = p; at != from; at = at - route.back())
                    route.push_back(directions[entered_by[at]]);
                std::reverse(route.begin(), route.end());
                return route;
            }
            for (const Direction d : directions) {
                const Point q = p + d;
                if (!size.contains(q) || entered_by[q] != unseen || !is_open(q)) continue;
                entered_by[q] = static_cast<std::uint8_t>(d);
                next_ring.push_back(q);
            }
        }
        ring.swap(next_ring);
        next_ring.clear();
    }
    return std::nullopt;
}

/// The `sources` and every point that can be walked to from one of them.
template <class IsOpen>
BitGrid flood(Size size, std::vector<Point> sources, IsOpen is_open) {
    BitGrid reached(size);
    for (const Point p : sources) reached.set(p);
    while (!sources.empty()) {
        const Point p = sources.back();
        sources.pop_back();
        for (const Direction d : directions) {
            const Point q = p + d;
            if (!size.contains(q) || reached[q] || !is_open(q)) continue;
            reached.set(q);
            sources.push_back(q);
        }
    }
    return reached;
}

} // namespace warren
