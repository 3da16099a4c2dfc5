#pragma once

#include "warren/formats/collection.hpp"

namespace warren::formats {

/// A Sokoban entry whose board is all floor, for a reader to fill. When `size` is too large, the
/// entry has that problem and an empty board.
Entry blank_board(Place place, Size size);

/// Whether the player can walk to the edge of the board.
bool leaks(const sokoban::Level& board);

/// Marks the outside of a filled board and adds what the rules have to say about it.
void finish_board(Entry& entry);

} // namespace warren::formats
