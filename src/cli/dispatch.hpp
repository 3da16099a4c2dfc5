#pragma once

#include "cli/command.hpp"

#include <string_view>

namespace warren::cli {

/// Whether `argument` starts with a dash. A lone one is a file: standard input.
bool is_option(std::string_view argument);

/// The help section that lists the commands whose names start with `prefix`.
std::string command_list(const std::vector<Command>& commands, std::string_view prefix);

/// Removes the words of a command from `arguments` and returns it. Gives nothing after printing
/// the help of a group such as `generate`. Throws `UsageError` for a mistyped command.
const Command* take_command(std::vector<std::string>& arguments,
                            const std::vector<Command>& commands, const Options& global_options);

} // namespace warren::cli
