#pragma once

#include "formats/source.hpp"

namespace warren::formats {

/// Reads the lines of `block` as one XSB board. Blank lines among them are passed over.
Entry read_xsb_board(const Source& source, Block block);

/// Whether the player can walk to the edge of the board.
bool leaks(const sokoban::Level& board);

} // namespace warren::formats
