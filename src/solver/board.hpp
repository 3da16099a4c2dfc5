#pragma once

#include "warren/sokoban/level.hpp"

#include <array>

namespace warren::solver {

/// The number of a square that play can reach.
using Square = std::uint16_t;
using Squares = std::vector<Square>;

/// A flag for each square, and one for the wall.
using Flags = std::vector<std::uint8_t>;

/// The search counts directions as `index(Direction)` does.
constexpr int reverse(int direction) {
    return direction ^ 2;
}

/// A level as a graph. Boxes that can never move have become walls.
struct Board {
    /// Throws `LimitReached` when the level is too large.
    explicit Board(const sokoban::Level& level);

    [[nodiscard]] int size() const { return wall; }

    Square wall = 0; ///< Stands for every wall. It is its own neighbour, and follows the squares.
    std::vector<std::array<Square, 4>> next;
    std::vector<Point> points;
    Grid<Square> squares;

    Squares boxes;
    Squares goals;
    Square player = 0;
    /// A box or a goal is shut away from play without its partner.
    bool hopeless = false;

    std::vector<std::uint64_t> box_keys; ///< Zobrist keys.
    std::vector<std::uint64_t> player_keys;
};

} // namespace warren::solver
