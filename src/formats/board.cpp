#include "formats/board.hpp"

#include <fmt/core.h>

namespace warren::formats {

Entry blank_board(Place place, Size size) {
    Entry entry{.kind = Kind::Sokoban, .place = place};
    if (size.rows > sokoban::max_side || size.cols > sokoban::max_side)
        entry.problems.push_back({place, fmt::format("the board is {0}x{1}; the limit is {2}x{2}",
                                                     size.cols, size.rows, sokoban::max_side)});
    else
        entry.board = sokoban::Level(size, sokoban::Tile::Floor);
    return entry;
}

void finish_board(Entry& entry) {
    // The counts of a board that was not read whole would mislead.
    if (!entry.playable()) return;
    sokoban::mark_outside(entry.board);
    for (std::string& text : sokoban::problems(entry.board))
        entry.problems.push_back({entry.place, std::move(text)});
    for (std::string& text : sokoban::warnings(entry.board))
        entry.warnings.push_back({entry.place, std::move(text)});
}

} // namespace warren::formats
