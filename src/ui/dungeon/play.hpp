#pragma once

#include "ui/dungeon/keeper.hpp"
#include "ui/screen.hpp"

namespace warren::ui {

/// Opens the play screen on a run that is not over, which becomes the run in progress.
void play_dungeon(App& app, KeptRun kept);

/// Opens the run in progress. Returns why not, or nothing.
std::string resume_dungeon(App& app);

} // namespace warren::ui
