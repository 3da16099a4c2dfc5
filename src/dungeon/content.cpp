#include "warren/dungeon/content.hpp"

#include <array>

namespace warren::dungeon {
namespace {

// A rule follows its name on the message line, so the two must fit in 78 columns.
// clang-format off
constexpr std::array ground_table{
    //         name          glyph solid  opaque
    GroundInfo{"darkness",    "  ", true,  true,  ""},
    GroundInfo{"floor",       ". ", false, false, ""},
    GroundInfo{"wall",        "##", true,  true,  ""},
    GroundInfo{"bedrock",     "##", true,  true,  ""},
    GroundInfo{"stairs",      ">>", false, false, "the way down, for whoever holds this floor's stair key."},
    GroundInfo{"pit",         "()", false, false, "swallows a monster or a box. Jump down a floor, for a heart."},
    GroundInfo{"spikes",      "^^", false, false, "take a heart from whoever lands on them. A box flattens them."},
    GroundInfo{"web",         "%%", false, false, "holds whoever enters it for two turns."},
    GroundInfo{"fire vent",   "~~", false, false, "burns whoever is on it every fourth turn."},
    GroundInfo{"iron door",   "++", true,  false, "opens for an iron key, and keeps the key."},
    GroundInfo{"gate",        "||", true,  false, "opens when a box holds down this floor's plate."},
    GroundInfo{"plate",       "__", false, false, "push a box onto it to open this floor's gate."},
    GroundInfo{"shrine",      "&&", true,  false, "walk into it to buy a heart, out of the gold that is your score."},
    GroundInfo{"vault door",  "<>", false, false, "a puzzle that pays a relic. Time stands still inside."},
    GroundInfo{"vault floor", "  ", false, false, ""},
    GroundInfo{"vault goal",  "..", false, false, "put a box on every one. You can reset the vault at any time."},
};

constexpr std::array item_table{
    ItemInfo{"",          "  ", ""},
    ItemInfo{"gold",      "$ ", "adds to your score, or buys a heart at a shrine.", 10},
    ItemInfo{"hoard",     "$$", "a heap of gold.", 60},
    ItemInfo{"heart",     "<3", "gives back a heart. It keeps until you need it.", 0, 1},
    ItemInfo{"iron key",  "-o", "opens one iron door, on this floor or a later one.", 0, 0, 1},
    ItemInfo{"stair key", "=O", "unlocks the stairs. Below the first floor, taking it wakes all."},
    ItemInfo{"crown",     "WW", "the minotaur's relic. Take it, and you have won."},
};

using enum Mind;
using enum Strike;
constexpr std::array species_table{
    //          name        letter hearts            reach steps rest flies  heavy
    SpeciesInfo{"rat",      'r', 1, DepthFirst,   Line,   1,  1, 2, false, false, "searches the maze depth-first, and bites whoever it meets."},
    SpeciesInfo{"sentry",   'S', 2, WallFollower, Line,   3,  1, 2, false, false, "keeps its right hand on the wall; its pike reaches three squares."},
    SpeciesInfo{"hound",    'h', 2, Tracker,      Charge, 2,  2, 1, false, false, "follows your thread, two steps to your one, and leaps two squares."},
    SpeciesInfo{"ghost",    'G', 1, Drifter,      Ring,   1,  1, 1, true,  false, "drifts through walls, and its wail hits all eight squares round it."},
    SpeciesInfo{"nest",     'N', 3, Rooted,       Birth,  1,  0, 5, false, false, "breeds a wasp every few turns while you are near."},
    SpeciesInfo{"minotaur", 'M', 5, Hunter,       Charge, 40, 2, 2, false, true,  "charges in straight lines; shove him only while he rests."},
    SpeciesInfo{"wasp",     'w', 1, Hunter,       Line,   1,  2, 1, true,  false, "flies to you by the shortest route, two steps to your one."},
    SpeciesInfo{"toad",     't', 1, Rooted,       Line,   4,  0, 3, false, false, "sits still, spits four squares, and is slow to spit again."},
    SpeciesInfo{"boar",     'B', 2, Hunter,       Charge, 5,  1, 2, false, false, "rushes up to five squares in a straight line, and cannot swerve."},
};

using enum Use;
constexpr std::array relic_table{
    RelicInfo{"hook",       Aimed,   0, "pull a box or a monster after you as you step back."},
    RelicInfo{"hourglass",  AtOnce,  2, "take back three turns."},
    RelicInfo{"pick",       Aimed,   5, "break a wall."},
    RelicInfo{"pouch",      Aimed,   5, "set down a box."},
    RelicInfo{"horn",       AtOnce,  2, "daze every monster near you for three turns."},
    RelicInfo{"mirror",     Aimed,   3, "change places with a monster or a box."},
    RelicInfo{"gauntlet",   Passive, 0, "your shove throws a monster up to three squares."},
    RelicInfo{"boots",      Passive, 0, "spikes, webs and vents do not touch you."},
    RelicInfo{"lantern",    Passive, 0, "see twice as far, and your light lasts twice as long."},
    RelicInfo{"shield",     Passive, 1, "turns aside one hit."},
    RelicInfo{"heartstone", Passive, 0, "one more heart, and room to keep it."},
};
// clang-format on

using S = Species;
constexpr std::array hall_folk{S::Rat, S::Rat, S::Rat, S::Wasp, S::Sentry, S::Hound};
constexpr std::array forest_folk{S::Toad, S::Hound, S::Boar, S::Boar, S::Wasp, S::Hound};
constexpr std::array cave_folk{S::Ghost, S::Sentry, S::Hound, S::Boar, S::Toad, S::Sentry};
constexpr std::array hall_traps{Ground::Spikes, Ground::Pit, Ground::Vent};
constexpr std::array forest_traps{Ground::Web, Ground::Spikes, Ground::Web, Ground::Pit};
constexpr std::array cave_traps{Ground::Vent, Ground::Pit, Ground::Vent, Ground::Web};

constexpr std::array zones{
    Zone{"Halls", "division", 8, hall_folk, hall_traps},
    Zone{"Forest", "prim", 6, forest_folk, forest_traps},
    Zone{"Caves", "backtracker", 5, cave_folk, cave_traps},
};

} // namespace

std::span<const GroundInfo> grounds() {
    return ground_table;
}
std::span<const ItemInfo> items() {
    return item_table;
}
std::span<const SpeciesInfo> bestiary() {
    return species_table;
}
std::span<const RelicInfo> relics() {
    return relic_table;
}
const Zone& zone_at(int depth) {
    return zones.at(zone_index(depth));
}

} // namespace warren::dungeon
