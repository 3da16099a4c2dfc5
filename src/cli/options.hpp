#pragma once

#include "cli/command.hpp"

namespace warren::cli {

/// Finds the command that `arguments` name and hands each option its value. Gives nothing after
/// printing help. One of `commands` has no name and takes what the others do not.
/// Throws `UsageError`.
const Command* parse(std::vector<std::string> arguments, const std::vector<Command>& commands,
                     const Options& global_options);

} // namespace warren::cli
