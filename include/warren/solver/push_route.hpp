#pragma once

#include "warren/sokoban/level.hpp"

namespace warren::solver {

/// The moves that bring the box on `box` to `square` in the fewest pushes, and move no other.
/// Gives nothing when there are none, or when the level is too large for the solver.
std::optional<Route> push_route(const sokoban::Level& position, Point box, Point square);

} // namespace warren::solver
