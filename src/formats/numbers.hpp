#pragma once

#include "formats/source.hpp"

/// Rows of numbers, which both `grid` mazes and tile codes are.
namespace warren::formats {

constexpr bool is_separator(char c) {
    return c == ' ' || c == ',' || c == '\t';
}

/// Calls `visit(word, byte)` for each word of `line` between separators.
template <class Visit>
void for_each_word(std::string_view line, Visit visit) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (is_separator(line[at])) continue;
        const std::size_t first = at;
        while (at < line.size() && !is_separator(line[at])) ++at;
        visit(std::string_view(line.data() + first, at - first), first);
    }
}

int count_words(std::string_view line);

/// Whether `line` starts like a row of numbers. It need not go on like one: a slip in a row must
/// be reported, and not turn the row into a note.
bool is_number_row(std::string_view line);

} // namespace warren::formats
