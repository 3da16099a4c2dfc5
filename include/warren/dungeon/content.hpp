#pragma once

#include <cstdint>
#include <span>
#include <string_view>

/// What the dungeon holds, as tables. Saves keep these enums as numbers: add only at the end.
namespace warren::dungeon {

inline constexpr int last_depth = 9;

enum class Ground : std::uint8_t {
    Unknown, ///< Only in what the player knows.
    Floor,
    Wall,
    Bedrock,
    Stairs,
    Pit,
    Spikes,
    Web,
    Vent,
    Door,
    Gate,
    Plate,
    Shrine,
    VaultDoor,
    VaultFloor,
    VaultGoal,
};

struct GroundInfo {
    std::string_view name;
    std::string_view glyph; ///< Two ASCII columns.
    bool solid;
    bool opaque;
    std::string_view rule; ///< Empty for what needs no explaining.
};

enum class Item : std::uint8_t { None, Gold, Hoard, Heart, IronKey, StairKey, Crown };

struct ItemInfo {
    std::string_view name;
    std::string_view glyph;
    std::string_view rule;
    int gold = 0;
    int hearts = 0;
    int iron_keys = 0;
};

enum class Species : std::uint8_t { Rat, Sentry, Hound, Ghost, Nest, Minotaur, Wasp, Toad, Boar };

/// How a creature picks its next step.
enum class Mind : std::uint8_t { Rooted, DepthFirst, WallFollower, Tracker, Drifter, Hunter };

/// What its strike covers.
enum class Strike : std::uint8_t { Line, Ring, Charge, Birth };

struct SpeciesInfo {
    std::string_view name;
    char letter;
    int hearts;
    Mind mind;
    Strike strike;
    int reach;    ///< Of its strike.
    int steps;    ///< That it takes in a turn.
    int recovery; ///< The turns that a strike costs it, counting the one in which it lands.
    bool flies;   ///< Over pits, spikes and webs.
    bool heavy;   ///< It can be shoved only while it rests.
    std::string_view rule;
};

enum class Relic : std::uint8_t {
    Hook,
    Hourglass,
    Pick,
    Pouch,
    Horn,
    Mirror,
    Gauntlet,
    Boots,
    Lantern,
    Shield,
    Heartstone
};

enum class Use : std::uint8_t { Passive, AtOnce, Aimed };

struct RelicInfo {
    std::string_view name;
    Use use;
    int charges; ///< For the whole run; 0 for no limit.
    std::string_view rule;
};

struct Zone {
    std::string_view name;
    std::string_view algorithm;
    int sight;
    std::span<const Species> inhabitants; ///< Deeper floors of the zone draw on more of these.
    std::span<const Ground> traps;
};

/// Each table is in the order of its enum.
std::span<const GroundInfo> grounds();
std::span<const ItemInfo> items();
std::span<const SpeciesInfo> bestiary();
std::span<const RelicInfo> relics();

inline const GroundInfo& info(Ground ground) {
    return grounds()[static_cast<std::size_t>(ground)];
}
inline const ItemInfo& info(Item item) {
    return items()[static_cast<std::size_t>(item)];
}
inline const SpeciesInfo& info(Species species) {
    return bestiary()[static_cast<std::size_t>(species)];
}
inline const RelicInfo& info(Relic relic) {
    return relics()[static_cast<std::size_t>(relic)];
}

/// 0 for the halls, 1 for the forest and 2 for the caves.
constexpr int zone_index(int depth) {
    return (depth - 1) / 3;
}
const Zone& zone_at(int depth);

} // namespace warren::dungeon
