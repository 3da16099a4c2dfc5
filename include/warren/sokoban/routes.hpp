#pragma once

#include "warren/sokoban/game.hpp"

namespace warren::sokoban {

/// The shortest walk to `square` that pushes nothing.
std::optional<Route> walk_route(const Game& game, Point square);

} // namespace warren::sokoban
