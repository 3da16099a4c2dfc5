#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace warren::sokoban {

/// The tile codes. A player adds 10 to the ground and a box adds 1.
enum class Tile : std::uint8_t {
    Floor = 0,
    Box = 1,
    Goal = 2,
    BoxOnGoal = 3,
    Player = 10,
    PlayerOnGoal = 12,
    Wall = 98,
    Outside = 99,
    BoxOutside = 100,
    PlayerOutside = 109,
};

enum class Occupant : std::uint8_t { None = 0, Box = 1, Player = 10 };
enum class TileClass : std::uint8_t { Walkable, Pushable, Fixed };

struct TileInfo {
    Tile tile;
    Tile ground;
    TileClass tile_class;
    char xsb;
    std::string_view name;
    std::string_view ascii;   ///< Two columns, as drawn on the screen.
    std::string_view unicode; ///< Likewise.
};

/// The one table behind the rules, the file formats and the picture.
inline constexpr std::array<TileInfo, 10> tile_table{{
    {Tile::Floor, Tile::Floor, TileClass::Walkable, ' ', "floor", "  ", "  "},
    {Tile::Box, Tile::Floor, TileClass::Pushable, '$', "box", "[]", "[]"},
    {Tile::Goal, Tile::Goal, TileClass::Walkable, '.', "goal", "..", "··"},
    {Tile::BoxOnGoal, Tile::Goal, TileClass::Pushable, '*', "box on goal", "**", "**"},
    {Tile::Player, Tile::Floor, TileClass::Fixed, '@', "player", "@ ", "@ "},
    {Tile::PlayerOnGoal, Tile::Goal, TileClass::Fixed, '+', "player on goal", "@.", "@·"},
    {Tile::Wall, Tile::Wall, TileClass::Fixed, '#', "wall", "##", "██"},
    {Tile::Outside, Tile::Outside, TileClass::Walkable, ' ', "outside ground", "  ", "  "},
    {Tile::BoxOutside, Tile::Outside, TileClass::Pushable, '$', "box outside", "[]", "[]"},
    {Tile::PlayerOutside, Tile::Outside, TileClass::Fixed, '@', "player outside", "@ ", "@ "},
}};

constexpr int code(Tile tile) {
    return static_cast<int>(tile);
}

/// The row of `tile_table` for each code.
inline constexpr auto tile_rows = [] {
    std::array<std::uint8_t, 256> rows{};
    for (std::size_t row = 0; row < tile_table.size(); ++row)
        rows[code(tile_table[row].tile)] = static_cast<std::uint8_t>(row);
    return rows;
}();

constexpr const TileInfo& info(Tile tile) {
    return tile_table[tile_rows[code(tile)]];
}

constexpr std::optional<Tile> tile_of_code(int number) {
    for (const TileInfo& row : tile_table)
        if (code(row.tile) == number) return row.tile;
    return std::nullopt;
}

/// The tile of one of `#@+$*.` or a blank.
constexpr std::optional<Tile> tile_of_xsb(char c) {
    for (const TileInfo& row : tile_table)
        if (row.xsb == c) return row.tile;
    return std::nullopt;
}

constexpr Tile ground(Tile tile) {
    return info(tile).ground;
}
constexpr Occupant occupant(Tile tile) {
    return static_cast<Occupant>(code(tile) - code(ground(tile)));
}

/// The ground of `tile`, which is no wall, with `who` on it.
constexpr Tile with(Tile tile, Occupant who) {
    return static_cast<Tile>(code(ground(tile)) + static_cast<int>(who));
}

constexpr bool has_box(Tile tile) {
    return occupant(tile) == Occupant::Box;
}
constexpr bool has_player(Tile tile) {
    return occupant(tile) == Occupant::Player;
}
constexpr bool has_goal(Tile tile) {
    return ground(tile) == Tile::Goal;
}

enum class Step : std::uint8_t { Refused, Walk, Push };

/// The whole rule of movement, given the tile ahead of the player and the one beyond it.
constexpr Step judge(Tile ahead, Tile beyond) {
    if (info(ahead).tile_class == TileClass::Walkable) return Step::Walk;
    const bool pushes = info(ahead).tile_class == TileClass::Pushable &&
                        info(beyond).tile_class == TileClass::Walkable;
    return pushes ? Step::Push : Step::Refused;
}

} // namespace warren::sokoban
