#pragma once

#include "warren/ui/app.hpp"

namespace warren::cli {

using Opening = std::function<void(ui::App&)>;

/// What opens the game that a guest typed after `ssh -t HOST`. The text is only ever compared with
/// a fixed list of forms; any other throws a `FileError` that lists them.
Opening requested(const std::string& command, int max_maze_side);

} // namespace warren::cli
