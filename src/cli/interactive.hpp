#pragma once

#include "cli/command.hpp"
#include "warren/ui/start.hpp"

namespace warren::cli {

/// Runs the interface. `open` may put a screen on top of the title menu, to which Esc leads back.
Status interact(const Globals& globals, const std::function<void(ui::App&)>& open = {});

} // namespace warren::cli
