#pragma once

#include "warren/dungeon/rules.hpp"

/// Getting about without a key for each step. All of it takes the player's view of the floor.
namespace warren::dungeon {

/// The next step, or else why there is none.
struct Guidance {
    std::optional<Move> move;
    std::string reason;
};

/// An awake monster is in sight, or the player's square is about to be struck.
bool in_danger(const World& view);

/// Towards the nearest loose item or unexplored place, by a way that costs no heart and moves no
/// box. It waits for a vent, and stays out of the vault.
Guidance explore(const World& view);

/// Likewise towards the stairs.
Guidance travel_to_stairs(const World& view);

/// The next step of a run that has just gone `heading`: round the bends of a corridor, and
/// straight across a room. It stops at a fork, and before anything but bare floor.
std::optional<Direction> keep_running(const World& view, Direction heading);

} // namespace warren::dungeon
