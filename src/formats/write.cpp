#include "warren/formats/write.hpp"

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
};

} // namespace

std::vector<Writer> writers_for(Kind kind) {
    std::vector<Writer> found;
    for (const Writer& writer : writers)
        if (writer.kind == kind) found.push_back(writer);
    return found;
}

} // namespace warren::formats
