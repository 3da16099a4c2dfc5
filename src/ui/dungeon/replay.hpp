#pragma once

#include "warren/dungeon/run.hpp"
#include "warren/ui/app.hpp"

namespace warren::ui {

/// Opens a replay of a finished run. Returns why not, or nothing.
std::string replay_dungeon(App& app, const dungeon::Run& run);

} // namespace warren::ui
