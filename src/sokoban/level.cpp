#include "warren/sokoban/level.hpp"

#include "warren/core/path.hpp"
#include "warren/core/text.hpp"

#include <stdexcept>

namespace warren::sokoban {

Census census(const Level& level) {
    Census count;
    for (const Point p : level.points()) {
        const Tile tile = level[p];
        if (has_player(tile) && count.players++ == 0) count.player = p;
        if (has_box(tile)) ++count.boxes;
        if (has_goal(tile)) ++count.goals;
        if (tile == Tile::BoxOnGoal) ++count.boxes_on_goals;
    }
    return count;
}

BitGrid interior(const Level& level) {
    std::vector<Point> players;
    for (const Point p : level.points())
        if (has_player(level[p])) players.push_back(p);
    return flood(level.size(), players, [&](Point p) { return level[p] != Tile::Wall; });
}

std::vector<std::string> problems(const Level& level) {
    const Census count = census(level);
    std::vector<std::string> found;
    if (count.players == 0) found.emplace_back("there is no player");
    if (count.players > 1)
        found.push_back(counted(count.players, "player") +
                        ": levels with several pushers (Multiban) are not supported");
    if (count.boxes != count.goals)
        found.push_back(counted(count.boxes, "box", "boxes") + " but " +
                        counted(count.goals, "goal"));
    else if (count.boxes == 0)
        found.emplace_back("there are no boxes and no goals");
    return found;
}

std::vector<std::string> warnings(const Level& level) {
    if (census(level).players == 0) return {};
    const BitGrid inside = interior(level);
    std::optional<Point> gap;
    std::optional<Point> stranded;
    for (const Point p : level.points()) {
        if (!gap && inside[p] && level.size().on_edge(p)) gap = p;
        if (!stranded && !inside[p] && has_box(level[p]) != has_goal(level[p])) stranded = p;
    }
    std::vector<std::string> found;
    if (gap)
        found.push_back("the walls have a gap: the player can reach the edge at " +
                        to_string(*gap));
    if (stranded)
        found.push_back(std::string(has_box(level[*stranded]) ? "the box at " : "the goal at ") +
                        to_string(*stranded) + " is out of reach, so the level cannot be won");
    return found;
}

void mark_outside(Level& level) {
    const BitGrid inside = interior(level);
    const auto beyond = [&](Point p) { return level[p] != Tile::Wall && !inside[p]; };
    std::vector<Point> edge;
    for (const Point p : level.points())
        if (level.size().on_edge(p) && beyond(p)) edge.push_back(p);
    const BitGrid outside = flood(level.size(), edge, beyond);
    for (const Point p : level.points())
        if (outside[p] && level[p] == Tile::Floor) level[p] = Tile::Outside;
}

Level level_of_rows(const std::vector<std::string>& rows) {
    Size size{static_cast<int>(rows.size()), 0};
    for (const std::string& row : rows)
        size.cols = std::max(size.cols, static_cast<int>(row.size()));
    Level level(size, Tile::Floor);
    for (const Point p : level.points()) {
        if (p.col >= std::ssize(rows[p.row])) continue;
        const auto tile = tile_of_xsb(rows[p.row][p.col]);
        if (!tile) throw std::invalid_argument("no Sokoban tile at " + to_string(p));
        level[p] = *tile;
    }
    mark_outside(level);
    return level;
}

std::vector<std::string> rows_of(const Level& level) {
    std::vector<std::string> rows(level.size().rows);
    for (const Point p : level.points()) rows[p.row] += info(level[p]).xsb;
    for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
    return rows;
}

} // namespace warren::sokoban
