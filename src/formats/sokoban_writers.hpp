#pragma once

#include "warren/formats/collection.hpp"

#include <iosfwd>

/// The text formats of Sokoban. All keep titles, authors and notes; all but `xsb` keep solutions.
namespace warren::formats {

/// Blanks at the end of a row do not count when it is read. So where the player can get to them,
/// all the floor is written as `-`.
std::vector<std::string> text_rows(const sokoban::Level& board, bool dashes);

void write_xsb(std::ostream& out, const Collection& collection);
void write_sok(std::ostream& out, const Collection& collection);
void write_rle(std::ostream& out, const Collection& collection);
void write_codes(std::ostream& out, const Collection& collection);

} // namespace warren::formats
