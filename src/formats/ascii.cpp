#include "formats/bit_text.hpp"
#include "formats/maze_ends.hpp"
#include "formats/notes.hpp"
#include "formats/readers.hpp"
#include "warren/formats/write.hpp"

#include <ostream>
#include <utility>

namespace warren::formats {
namespace {

constexpr std::size_t npos = std::string_view::npos;

enum class Symbol : std::uint8_t { Wall = 0, Floor = 1, Start, Exit, Unknown };

constexpr auto symbols = [] {
    std::array<Symbol, 256> table{};
    table.fill(Symbol::Unknown);
    table['#'] = Symbol::Wall;
    table[' '] = Symbol::Floor;
    table['S'] = table['s'] = Symbol::Start;
    table['E'] = table['e'] = Symbol::Exit;
    return table;
}();

bool has_wall(std::string_view line) {
    return line.find('#') != npos && !comment_text(line);
}

/// From the first line with a wall to the last, and the rows without one that adjoin those.
std::optional<Block> find_maze(const Source& source) {
    const std::vector<Block> walled = source.blocks(has_wall);
    if (walled.empty()) return std::nullopt;
    const auto is_open_row = [&](std::size_t i) {
        const std::string_view row = trim_end(source.lines[i]);
        return !row.empty() && row.find_first_not_of(" SEse") == npos;
    };
    Block block{walled.front().first, walled.back().end};
    while (block.first > 0 && is_open_row(block.first - 1)) --block.first;
    while (block.end < source.lines.size() && is_open_row(block.end)) ++block.end;
    return block;
}

/// The columns that the maze fills. Blanks beyond a side wall are margin, but where there is no
/// such wall they are floor.
std::pair<std::size_t, std::size_t> find_columns(std::span<const std::string_view> rows) {
    std::size_t left = npos;
    std::size_t right = 0;
    std::size_t longest = 0;
    for (const std::string_view row : rows) {
        left = std::min(left, row.find_first_not_of(' '));
        right = std::max(right, trim_end(row).size());
        longest = std::max(longest, row.size());
    }
    const auto is_side_wall = [&](std::size_t col) {
        const auto filled = [&](std::string_view row) {
            return col < row.size() && row[col] != ' ';
        };
        return 2 * std::ranges::count_if(rows, filled) > std::ssize(rows);
    };
    return {is_side_wall(left) ? left : 0, is_side_wall(right - 1) ? right : longest};
}

void read_row(MazeDraft& draft, int row, const Source& source, std::size_t line, std::size_t left) {
    if (source.lines[line].empty())
        throw ReadError(source.place(line), "an empty line inside the maze; a file holds one maze");
    const std::string_view text = trim_end(source.lines[line]);
    const std::span bits = draft.open.row(row);
    const int cols = draft.open.size().cols;
    for (int col = 0; col < cols; ++col) {
        const std::size_t at = left + col;
        const Symbol symbol =
            at < text.size() ? symbols[static_cast<unsigned char>(text[at])] : Symbol::Floor;
        bits[col >> 3] |= static_cast<int>(symbol != Symbol::Wall) << (col & 7);
        if (symbol <= Symbol::Floor) continue;
        if (symbol == Symbol::Unknown)
            throw ReadError(source.place(line, at),
                            source.quote(line, at) +
                                " is no maze tile: expected #, a blank, S or E");
        if (symbol == Symbol::Exit)
            draft.exits.push_back({row, col});
        else if (const auto first = std::exchange(draft.start, Point{row, col}))
            throw ReadError(source.place(line, at),
                            "a second start; the first is at " + to_string(*first));
    }
}

} // namespace

std::optional<Collection> read_ascii(const Source& source, const ReadOptions& options) {
    const std::optional<Block> found = find_maze(source);
    if (!found) return std::nullopt;
    return collect(source, {*found}, [&](Block block) {
        const auto [left, right] =
            find_columns(std::span(source.lines).subspan(block.first, block.rows()));
        MazeDraft draft(source.place(block.first, left),
                        {block.rows(), static_cast<int>(right - left)});
        for (int row = 0; row < block.rows(); ++row)
            read_row(draft, row, source, block.first + row, left);
        return maze_entry(std::move(draft), options);
    });
}

void write_ascii(std::ostream& out, const maze::Maze& maze) {
    static constexpr BitText<1> text('#', ' ');
    std::string line;
    auto exit = maze.exits.begin();
    for (int row = 0; row < maze.size().rows && out; ++row) {
        text.spell(maze.open, row, line);
        for (; exit != maze.exits.end() && exit->row == row; ++exit) line[exit->col] = 'E';
        if (maze.start.row == row) line[maze.start.col] = 'S';
        out << line;
    }
}

} // namespace warren::formats
