#pragma once

#include "warren/formats/collection.hpp"

#include <iosfwd>

namespace warren::formats {

/// One page, black on white, with every level and the first solution of each that has any.
void write_svg(std::ostream& out, const Collection& collection);

/// The shapes of one level, in units of a tile, with the middle of each tile at its position.
void draw_svg_level(std::ostream& out, const Entry& entry);

} // namespace warren::formats
