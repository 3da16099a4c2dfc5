#pragma once

#include <cstdint>

namespace warren::ui {

/// What a cell is for. The theme decides how that looks.
enum class Ink : std::uint8_t {
    Plain,
    Faint,
    Title,
    Key,
    Selected,
    Good,
    Bad,
    Wall,
    Exit,
    Route,
    DeadEnd,
    Box,
    BoxOnGoal,
    Goal,
    HallWall,
    ForestWall,
    CaveWall,
    Vault,
    Memory,
    Hero,
    Monster,
    Threat,
    Trap,
    Count,
};

enum class Theme : std::uint8_t { Dark, Light, ColourBlind };

enum class Colours : std::uint8_t { None, Eight, Many };

/// How an ink looks on a terminal. The background is always the terminal's own.
struct Paint {
    int colour = -1; ///< An ANSI or xterm colour number; -1 is the terminal's own.
    bool bold = false;
    bool reverse = false;

    friend constexpr bool operator==(Paint, Paint) = default;
};

Paint paint(Ink ink, Theme theme, Colours colours);

} // namespace warren::ui
