#pragma once

#include "warren/maze/maze.hpp"
#include "warren/sokoban/level.hpp"

#include <string>
#include <string_view>

/// Levels drawn in a string, with `|` between rows.
namespace warren::test {

sokoban::Level board(std::string_view drawing);
std::string drawing(const sokoban::Level& level);

/// `#` is a wall, `S` the start and `E` an exit.
maze::Maze drawn_maze(std::string_view drawing);

/// The directions of LURD letters.
Route route(std::string_view lurd);

} // namespace warren::test
