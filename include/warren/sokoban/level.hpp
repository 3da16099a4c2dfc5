#pragma once

#include "warren/core/bit_grid.hpp"
#include "warren/core/grid.hpp"
#include "warren/sokoban/tile.hpp"

#include <string>
#include <vector>

namespace warren::sokoban {

/// A board with its boxes and player. It need not be playable: see `problems`.
using Level = Grid<Tile>;

inline constexpr int max_side = 1'000;

struct Census {
    int players = 0;
    int boxes = 0;
    int goals = 0;
    int boxes_on_goals = 0;
    Point player; ///< The first, when there is any.
};

Census census(const Level& level);

/// The squares that the player could walk to if there were no boxes.
BitGrid interior(const Level& level);

/// What stops the level from being played, a sentence each. Empty when it is playable.
std::vector<std::string> problems(const Level& level);

/// What is odd about a level that can be played all the same, such as a gap in its walls.
std::vector<std::string> warnings(const Level& level);

/// Turns the empty floor beyond the walls into outside ground.
void mark_outside(Level& level);

/// The level of rows that hold only `#@+$*.` and blanks. Short rows are padded.
/// Throws `std::invalid_argument` for another character.
Level level_of_rows(const std::vector<std::string>& rows);

/// The rows in XSB characters, without trailing blanks.
std::vector<std::string> rows_of(const Level& level);

} // namespace warren::sokoban
