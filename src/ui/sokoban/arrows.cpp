#include "ui/sokoban/arrows.hpp"

#include "ui/sokoban/glyphs.hpp"

#include <algorithm>

namespace warren::ui {
namespace {

constexpr std::size_t most_arrows = 12;

/// In the order of `Direction`.
using Compass = std::array<Glyph, 4>;
constexpr Compass on_floor{{{"^ ", "↑ "}, {"> ", "→ "}, {"v ", "↓ "}, {"< ", "← "}}};
constexpr Compass on_goal{{{"^.", "↑·"}, {">.", "→·"}, {"v.", "↓·"}, {"<.", "←·"}}};
constexpr std::array on_box{
    Compass{{{"1^", "1↑"}, {"1>", "1→"}, {"1v", "1↓"}, {"1<", "1←"}}},
    Compass{{{"2^", "2↑"}, {"2>", "2→"}, {"2v", "2↓"}, {"2<", "2←"}}},
    Compass{{{"3^", "3↑"}, {"3>", "3→"}, {"3v", "3↓"}, {"3<", "3←"}}},
};

} // namespace

std::vector<Arrow> arrows_for(const sokoban::Level& board, std::span<const Direction> route,
                              Point player) {
    std::vector<Arrow> arrows;
    sokoban::Level later = board;
    int turn = -1;
    for (const Direction d : route) {
        player = player + d;
        if (!has_box(later[player])) continue;
        const bool same_box =
            !arrows.empty() && arrows.back().square + arrows.back().direction == player;
        if (!same_box) ++turn;
        // A square has room for one arrow, and only a box that is there now can show its turn.
        const auto here = [&](const Arrow& arrow) { return arrow.square == player; };
        if (std::any_of(arrows.begin(), arrows.end(), here) || arrows.size() == most_arrows ||
            turn == std::ssize(on_box) || (!same_box && !has_box(board[player])))
            break;
        arrows.push_back({player, d, turn});
        later[player] = ground(later[player]);
        later[player + d] = with(later[player + d], sokoban::Occupant::Box);
    }
    return arrows;
}

Glyph glyph_of(const Arrow& arrow, sokoban::Tile under) {
    const Compass& on_ground = has_goal(under) ? on_goal : on_floor;
    Glyph glyph = (has_box(under) ? on_box.at(arrow.turn) : on_ground)[index(arrow.direction)];
    glyph.ink = has_box(under) ? glyph_of(under).ink : Ink::Route;
    return glyph;
}

} // namespace warren::ui
