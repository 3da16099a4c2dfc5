#pragma once

#include "warren/core/rng.hpp"
#include "warren/maze/maze.hpp"

#include <span>
#include <string_view>

namespace warren::maze {

inline constexpr int min_cells = 2;
inline constexpr int max_cells = 10'000;

class Cells;

struct Algorithm {
    std::string_view name;  ///< As `--algorithm` takes it.
    std::string_view title; ///< As the screen shows it.
    std::string_view character;
    void (*carve)(Cells&, Rng&);
};

/// Every generator. The first three are difficulties 1, 2 and 3.
std::span<const Algorithm> algorithms();
const Algorithm* find_algorithm(std::string_view name);
const Algorithm& algorithm_for(int difficulty);

inline constexpr int default_difficulty = 3;

/// All that decides a generated maze.
struct Recipe {
    Size cells; ///< Each side from `min_cells` to `max_cells`.
    const Algorithm* algorithm = &algorithm_for(default_difficulty);
    Seed seed = 0;
    int braid = 0; ///< The percentage of dead ends to open into loops.

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// How a maze came to be, for animation: begin with `first` and flip the tiles in order.
struct Trace {
    BitGrid first;
    std::vector<Point> flips;
};

/// A maze, perfect unless braided, of (2 * rows + 1) x (2 * cols + 1) tiles. It is entered through
/// the left wall of the top-left cell and left through the right wall of the bottom-right one.
/// Throws `std::invalid_argument` for a size out of range.
Maze generate(const Recipe& recipe, Trace* trace = nullptr);

} // namespace warren::maze
