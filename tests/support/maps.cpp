#include "support/maps.hpp"

#include <stdexcept>

namespace warren::test {
namespace {

std::vector<std::string> split(std::string_view drawing) {
    std::vector<std::string> rows(1);
    for (const char c : drawing) {
        if (c == '|')
            rows.emplace_back();
        else
            rows.back() += c;
    }
    return rows;
}

} // namespace

sokoban::Level board(std::string_view drawing) {
    return sokoban::level_of_rows(split(drawing));
}

std::string drawing(const sokoban::Level& level) {
    std::string text;
    for (const std::string& row : sokoban::rows_of(level)) text += row + '|';
    if (!text.empty()) text.pop_back();
    return text;
}

maze::Maze drawn_maze(std::string_view drawing) {
    const auto rows = split(drawing);
    maze::Maze maze{BitGrid({static_cast<int>(rows.size()), static_cast<int>(rows[0].size())})};
    for (const Point p : maze.open.points()) {
        const char c = rows[p.row].at(p.col);
        maze.open.set(p, c != '#');
        if (c == 'S') maze.start = p;
        if (c == 'E') maze.exits.push_back(p);
    }
    return maze;
}

Route route(std::string_view lurd) {
    Route result;
    for (const char c : lurd) {
        const auto d = direction_of(c);
        if (!d) throw std::invalid_argument("not LURD");
        result.push_back(*d);
    }
    return result;
}

} // namespace warren::test
