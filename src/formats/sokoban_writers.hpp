#pragma once

#include "warren/formats/collection.hpp"

#include <iosfwd>

/// The text formats of Sokoban. All keep titles, authors and notes; all but `xsb` keep solutions.
namespace warren::formats {

void write_xsb(std::ostream& out, const Collection& collection);
void write_sok(std::ostream& out, const Collection& collection);
void write_rle(std::ostream& out, const Collection& collection);
void write_codes(std::ostream& out, const Collection& collection);

} // namespace warren::formats
