#include "formats/bit_text.hpp"
#include "formats/maze_ends.hpp"
#include "formats/notes.hpp"
#include "formats/numbers.hpp"
#include "formats/readers.hpp"
#include "warren/core/text.hpp"
#include "warren/formats/write.hpp"

#include <fmt/core.h>

#include <ostream>

namespace warren::formats {
namespace {

void read_row(MazeDraft& draft, int row, const Source& source, std::size_t line) {
    const std::span bits = draft.open.row(row);
    const int cols = draft.open.size().cols;
    int col = 0;
    for_each_word(source.lines[line], [&](std::string_view word, std::size_t at) {
        if (word.size() != 1 || (word[0] | 1) != '1')
            throw ReadError(source.place(line, at),
                            fmt::format("'{}' is no maze tile: expected 0 (open) or 1 (wall)",
                                        printable(word.substr(0, 20))));
        if (col < cols) bits[col >> 3] |= ('1' - word[0]) << (col & 7);
        ++col;
    });
    if (col != cols)
        throw ReadError(source.place(line), fmt::format("this row has {} but the first has {}",
                                                        counted(col, "tile"), cols));
}

} // namespace

std::optional<Collection> read_grid(const Source& source, const ReadOptions& options) {
    std::vector<Block> blocks = source.blocks(is_number_row);
    // One row alone is more likely a size or a date beside a maze of another format.
    if (std::ranges::none_of(blocks, [](Block block) { return block.rows() > 1; }))
        return std::nullopt;
    const Block whole{blocks.front().first, blocks.back().end};
    return collect(source, {whole}, [&](Block block) {
        MazeDraft draft(source.place(block.first),
                        {block.rows(), count_words(source.lines[block.first])});
        for (int row = 0; row < block.rows(); ++row)
            read_row(draft, row, source, block.first + row);
        return maze_entry(std::move(draft), options);
    });
}

void write_grid(std::ostream& out, const maze::Maze& maze) {
    static constexpr BitText<2> text('1', '0');
    std::string line;
    for (int row = 0; row < maze.size().rows && out; ++row) {
        text.spell(maze.open, row, line);
        out << line;
    }
}

void write_marks(std::ostream& out, const maze::Marks& marks) {
    const auto cols = static_cast<std::size_t>(marks.size().cols);
    if (cols == 0) return;
    std::string line(2 * cols, ' ');
    line.back() = '\n';
    for (int row = 0; row < marks.size().rows && out; ++row) {
        char* digit = line.data();
        for (const maze::Mark mark : marks.values().subspan(row * cols, cols)) {
            *digit = static_cast<char>('0' + static_cast<int>(mark));
            digit += 2;
        }
        out << line;
    }
}

} // namespace warren::formats
