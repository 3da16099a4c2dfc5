#pragma once

#include "warren/core/rng.hpp"
#include "warren/dungeon/world.hpp"

namespace warren::dungeon {

/// The floor of a run at `depth`, with a new hero at its start. It depends on nothing else.
World make_floor(Seed seed, int depth);

} // namespace warren::dungeon
