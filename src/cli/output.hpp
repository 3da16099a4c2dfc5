#pragma once

#include "cli/command.hpp"
#include "warren/formats/write.hpp"

namespace warren::cli {

/// What the command line says about levels to print.
struct Output {
    std::optional<std::string> format;
    bool solution = false;
};

/// `--format`, with `format_help`, and `--solution`.
Options output_options(Output& output, const std::string& format_help);

/// The writer asked for, or the default for `kind`. Throws `UsageError`.
formats::Writer writer_for(const Output& output, formats::Kind kind);

/// A picture shows a level's first solution, so this leaves it one only with `--solution`. False
/// when one was asked for and there is none.
bool choose_drawn_solution(const Output& output, formats::Entry& entry);

/// What `collection` has and the format cannot hold, such as "titles or solutions". May be empty.
std::string losses(const formats::Writer& writer, const formats::Collection& collection);

} // namespace warren::cli
