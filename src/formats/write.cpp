#include "warren/formats/write.hpp"

#include "formats/slc.hpp"
#include "formats/sokoban_writers.hpp"
#include "formats/svg.hpp"

#include <ostream>

namespace warren::formats {
namespace {

template <void (*WriteMaze)(std::ostream&, const maze::Maze&)>
void each_maze(std::ostream& out, const Collection& collection) {
    for (const Entry& entry : collection.entries) {
        if (&entry != &collection.entries.front()) out << '\n';
        WriteMaze(out, *entry.maze);
    }
}

constexpr std::array writers{
    Writer{"ascii", Kind::Maze, each_maze<write_ascii>},
    Writer{"grid", Kind::Maze, each_maze<write_grid>},
    Writer{"svg", Kind::Maze, write_svg},
    Writer{"xsb", Kind::Sokoban, write_xsb},
    Writer{"sok", Kind::Sokoban, write_sok},
    Writer{"rle", Kind::Sokoban, write_rle},
    Writer{"slc", Kind::Sokoban, write_slc},
    Writer{"codes", Kind::Sokoban, write_codes},
    Writer{"svg", Kind::Sokoban, write_svg},
};

} // namespace

std::vector<Writer> writers_for(Kind kind) {
    std::vector<Writer> found;
    for (const Writer& writer : writers)
        if (writer.kind == kind) found.push_back(writer);
    return found;
}

} // namespace warren::formats
