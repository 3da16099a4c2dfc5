#pragma once

#include "ui/dungeon/keeper.hpp"
#include "ui/dungeon/stage.hpp"
#include "ui/screen.hpp"

namespace warren::ui {

/// Enters a run that has just ended in the store, and gives the screen that tells of it.
std::unique_ptr<Screen> ending_of(App& app, KeptRun kept, Stage stage);

} // namespace warren::ui
