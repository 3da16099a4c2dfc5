#pragma once

#include "cli/command.hpp"

namespace warren::cli {

/// Sets a setting by its name in the config file, unless it has been chosen already.
/// Throws `UsageError`.
void choose(ui::Settings& settings, const std::string& name, const std::string& value);

/// The settings of the command line, with the rest from the config file. Throws `FileError`.
ui::Settings configured(const Globals& globals);

} // namespace warren::cli
