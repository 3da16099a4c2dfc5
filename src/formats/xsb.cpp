#include "formats/board.hpp"
#include "formats/notes.hpp"
#include "formats/readers.hpp"
#include "warren/core/text.hpp"

namespace warren::formats {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::optional<sokoban::Tile> tile_of(char c) {
    return sokoban::tile_of_xsb(c == '-' || c == '_' ? ' ' : c);
}

/// A row with a slip in it is still a row. Taking it for a note would cut its board in two.
bool is_row(std::string_view line) {
    line = trim(line);
    if (line.empty()) return false;
    const auto tiles = std::ranges::count_if(line, [](char c) { return tile_of(c).has_value(); });
    if (tiles == std::ssize(line)) return true;
    return line.starts_with('#') && line.rfind('#') > 0 && 2 * tiles > std::ssize(line);
}

/// A line such as `-----`, drawn to set boards apart.
bool is_rule(std::string_view line) {
    line = trim(line);
    return line.find_first_not_of("-_") == npos || line.find_first_not_of('*') == npos;
}

bool holds(const Source& source, Block block, std::string_view characters) {
    for (std::size_t line = block.first; line < block.end; ++line)
        if (source.lines[line].find_first_of(characters) != npos) return true;
    return false;
}

std::vector<Block> find_boards(const Source& source) {
    std::vector<Block> boards = source.blocks(is_row);
    for (Block& block : boards) {
        while (block.rows() > 0 && is_rule(source.lines[block.first])) ++block.first;
        while (block.rows() > 0 && is_rule(source.lines[block.end - 1])) --block.end;
    }
    // Walls with nothing between them are a banner.
    std::erase_if(boards, [&](Block block) {
        return !holds(source, block, "#") || !holds(source, block, "@+$*.");
    });
    return boards;
}

Entry read_board(const Source& source, Block block) {
    std::size_t left = npos;
    std::size_t right = 0;
    for (std::size_t line = block.first; line < block.end; ++line) {
        left = std::min(left, source.lines[line].find_first_not_of(" \t"));
        right = std::max(right, trim_end(source.lines[line]).size());
    }
    Entry entry =
        blank_board(source.place(block.first), {block.rows(), static_cast<int>(right - left)});
    for (int row = 0; row < block.rows() && entry.playable(); ++row) {
        const std::size_t line = block.first + row;
        const std::string_view text = trim_end(source.lines[line]);
        for (std::size_t at = left; at < text.size() && entry.playable(); ++at) {
            if (const auto tile = tile_of(text[at]))
                entry.board[{row, static_cast<int>(at - left)}] = *tile;
            else
                entry.problems.push_back(
                    {source.place(line, at), source.quote(line, at) + " is no Sokoban tile"});
        }
    }
    finish_board(entry);
    return entry;
}

} // namespace

std::optional<Collection> read_xsb(const Source& source, const ReadOptions& /*options*/) {
    // Mazes are drawn with `.` and `*` too, so only a player or a loose box is a sure sign.
    constexpr std::string_view signs = "@+$";
    if (!source.has_any(signs)) return std::nullopt;
    const std::vector<Block> boards = find_boards(source);
    if (std::ranges::none_of(boards, [&](Block block) { return holds(source, block, signs); }))
        return std::nullopt;
    return collect(source, boards, [&](Block block) { return read_board(source, block); });
}

} // namespace warren::formats
