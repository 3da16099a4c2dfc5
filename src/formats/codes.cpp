#include "formats/board.hpp"
#include "formats/notes.hpp"
#include "formats/numbers.hpp"
#include "formats/readers.hpp"
#include "warren/core/text.hpp"

#include <fmt/core.h>

#include <charconv>

namespace warren::formats {
namespace {

using sokoban::Tile;

std::optional<Tile> tile_of_word(std::string_view word) {
    int number = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc{} || stop != word.data() + word.size()) return std::nullopt;
    return sokoban::tile_of_code(number);
}

/// A maze is made of 0 to 3 as well, so it takes a wall, or a player with a goal, to be sure.
bool holds_codes(const Source& source, Block block) {
    bool wall = false;
    bool player = false;
    bool goal = false;
    for (std::size_t line = block.first; line < block.end && !wall; ++line)
        for_each_word(source.lines[line], [&](std::string_view word, std::size_t) {
            const Tile tile = tile_of_word(word).value_or(Tile::Floor);
            wall = wall || tile == Tile::Wall;
            player = player || sokoban::has_player(tile);
            goal = goal || sokoban::has_goal(tile);
        });
    return wall || (player && goal);
}

void read_row(Entry& entry, int row, const Source& source, std::size_t line) {
    const int cols = entry.board.size().cols;
    if (const int count = count_words(source.lines[line]); count != cols) {
        entry.problems.push_back(
            {source.place(line),
             fmt::format("this row has {} but the first has {}", counted(count, "tile"), cols)});
        return;
    }
    int col = 0;
    for_each_word(source.lines[line], [&](std::string_view word, std::size_t at) {
        if (const auto tile = tile_of_word(word))
            entry.board[{row, col}] = *tile;
        else if (entry.playable())
            entry.problems.push_back(
                {source.place(line, at),
                 fmt::format("'{}' is no tile code", printable(word.substr(0, 20)))});
        ++col;
    });
}

Entry read_board(const Source& source, Block block) {
    Entry entry = blank_board(source.place(block.first),
                              {block.rows(), count_words(source.lines[block.first])});
    for (int row = 0; row < block.rows() && entry.playable(); ++row)
        read_row(entry, row, source, block.first + row);
    finish_board(entry);
    return entry;
}

} // namespace

std::optional<Collection> read_codes(const Source& source, const ReadOptions& /*options*/) {
    if (!source.has_any("239")) return std::nullopt; // Spares a pass over a huge maze.
    std::vector<Block> boards = source.blocks(is_number_row);
    std::erase_if(boards, [&](Block block) { return !holds_codes(source, block); });
    if (boards.empty()) return std::nullopt;
    return collect(source, boards, [&](Block block) { return read_board(source, block); });
}

} // namespace warren::formats
