#pragma once

#include "warren/formats/read.hpp"

namespace warren::formats {

/// A maze as its file draws it, before its ends are settled.
struct MazeDraft {
    /// All wall at first. Throws `ReadError` when `size` is too large.
    MazeDraft(Place first_tile, Size size);

    Place place;
    BitGrid open;
    std::optional<Point> start;
    std::vector<Point> exits; ///< In reading order.
};

/// Settles the start and the exits: `options` first, then the file's marks. A file without marks
/// starts and ends at its gaps in the outer wall if it has just two, else at its first and last
/// open tiles. Throws `ReadError` for an end that is missing or not on an open tile.
Entry maze_entry(MazeDraft draft, const ReadOptions& options);

} // namespace warren::formats
