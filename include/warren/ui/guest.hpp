#pragma once

#include "warren/ui/app.hpp"

/// What players who share a store have in common. It all works for a player alone, too.
namespace warren::ui {

/// Asks for a display name if the player has none yet, and then calls `then`.
void greet_guest(App& app, const std::function<void(App&)>& then);

void open_daily_maze(App& app);

/// The standings in today's dungeon, today's maze and the built-in Sokoban packs.
void open_boards(App& app);

} // namespace warren::ui
