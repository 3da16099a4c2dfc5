#include "ui/sokoban/glyphs.hpp"

namespace warren::ui {

using sokoban::Tile;

Glyph glyph_of(Tile tile) {
    Ink ink = Ink::Plain;
    if (tile == Tile::Wall) ink = Ink::Wall;
    if (tile == Tile::Goal) ink = Ink::Goal;
    if (has_box(tile)) ink = has_goal(tile) ? Ink::BoxOnGoal : Ink::Box;
    return {info(tile).ascii, info(tile).unicode, ink};
}

Chart chart_of(const sokoban::Level& board) {
    static constexpr Glyph box{"$", "$", Ink::Box};
    static constexpr Glyph box_on_goal{"*", "*", Ink::BoxOnGoal};
    static constexpr Glyph goal{"o", "·", Ink::Goal};
    return {board.size(), [&board](Point p) { return board[p] == Tile::Wall; },
            [&board](Point p) -> const Glyph* {
                if (has_box(board[p])) return has_goal(board[p]) ? &box_on_goal : &box;
                return has_goal(board[p]) ? &goal : nullptr;
            }};
}

Chart chart_of(const sokoban::Game& game) {
    Chart chart = chart_of(game.board());
    chart.landmarks.push_back({game.player(), {"@", "@"}});
    return chart;
}

Line tile_legend(Charset charset) {
    Line line;
    for (const Tile tile : {Tile::Player, Tile::Box, Tile::Goal, Tile::BoxOnGoal, Tile::Wall})
        line.insert(line.end(), {span_of(glyph_of(tile), charset),
                                 {' ' + std::string(info(tile).name) + "   "}});
    return line;
}

} // namespace warren::ui
