#pragma once

#include "warren/sokoban/level.hpp"
#include "warren/ui/canvas.hpp"

namespace warren::ui {

inline constexpr Glyph dead_square{"x ", "× ", Ink::DeadEnd};

/// A push, drawn on the square that the box leaves.
struct Arrow {
    Point square;
    Direction direction;
    int turn = 0; ///< Which box it moves, from 0.
};

/// The first pushes of `route`, played from `player`: as many as can be drawn without ambiguity.
std::vector<Arrow> arrows_for(const sokoban::Level& board, std::span<const Direction> route,
                              Point player);

/// A box shows its turn and its arrow; the squares on its way show an arrow alone.
Glyph glyph_of(const Arrow& arrow, sokoban::Tile under);

} // namespace warren::ui
