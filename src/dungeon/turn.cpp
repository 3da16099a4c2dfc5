#include "dungeon/turn.hpp"

#include "warren/core/sight.hpp"

#include <algorithm>
#include <utility>

namespace warren::dungeon {
namespace {

constexpr int web_turns = 2;

/// The way to the stairs is a chase, so it pays to find them, and to thin the floor, first.
void sound_alarm(Turn& turn) {
    for (Monster& monster : turn.world.monsters)
        if (monster.stance == Stance::Asleep) monster.stance = Stance::Awake;
    turn.say(Tone::Bad, "A bell tolls, and the whole floor wakes.");
}

void pick_up(Turn& turn, Square& square) {
    Hero& hero = turn.world.hero;
    const ItemInfo& item = info(square.item);
    if (item.hearts > 0 && hero.hearts == hero.max_hearts) return;
    hero.gold += item.gold;
    hero.hearts += item.hearts;
    hero.iron_keys += item.iron_keys;
    if (square.item == Item::StairKey) hero.stair_key = true;
    if (square.item == Item::Crown) turn.world.fate = Fate::Won;
    if (item.gold > 0)
        turn.say(Tone::Good, "You find {} gold.", item.gold);
    else
        turn.say(Tone::Good, "You take the {}.", item.name);
    if (std::exchange(square.item, Item::None) == Item::StairKey && turn.world.depth > 1)
        sound_alarm(turn);
}

void open_gates(Turn& turn) {
    for (Square& square : turn.world.squares.values()) {
        if (square.ground != Ground::Gate) continue;
        square.ground = Ground::Floor;
        turn.say(Tone::Good, "The plate sinks, and a gate grinds open.");
    }
}

/// The player hears of a monster only while they can see it.
bool is_witnessed(const Turn& turn, Point p) {
    const World& world = turn.world;
    return turn.log != nullptr &&
           field_of_view(floor_size, world.hero.at, sight_radius(world),
                         [&](Point q) { return info(world.squares[q].ground).opaque; })[p];
}

} // namespace

void Turn::spend_charge(Relic relic) {
    for (Carried& carried : world.hero.relics)
        if (carried.relic == relic && carried.charges > 0) --carried.charges;
}

void Turn::hurt_hero(std::string_view cause) {
    if (world.fate == Fate::Dead || world.fate == Fate::Won) return;
    if (world.hero.can_use(Relic::Shield)) {
        spend_charge(Relic::Shield);
        say(Tone::Bad, "Your shield saves you from the {}.", cause);
        return;
    }
    world.cause = cause;
    say(Tone::Bad, "You lose a heart to the {}!", cause);
    if (--world.hero.hearts == 0) world.fate = Fate::Dead;
}

void Turn::hurt(Monster& monster, int hearts, std::string_view how) {
    monster.hearts = std::max(0, monster.hearts - hearts);
    if (monster.stance == Stance::Asleep) monster.stance = Stance::Awake;
    if (is_witnessed(*this, monster.at))
        say(Tone::Good, "The {} {}{}.", info(monster.species).name, how,
            monster.hearts == 0 ? " and dies" : "");
    if (monster.hearts > 0) return;
    ++world.hero.kills;
    if (monster.species == Species::Minotaur) {
        world.squares[monster.at].item = Item::Crown;
        say(Tone::Good, "A bellow shakes the caves. The crown lies where he fell.");
    }
    if (monster.species == Species::Nest && world.squares[monster.at].item == Item::None)
        world.squares[monster.at].item = Item::Hoard;
}

void Turn::move_hero(Point to) {
    Hero& hero = world.hero;
    hero.at = to;
    hero.held = 0;
    Square& square = world.squares[to];
    if (square.item != Item::None) pick_up(*this, square);
    const bool shod = hero.has(Relic::Boots);
    if (square.ground == Ground::Spikes && !shod) hurt_hero(info(square.ground).name);
    if (square.ground == Ground::Web) {
        square.ground = Ground::Floor;
        hero.held = shod ? 0 : web_turns;
        if (!shod) say(Tone::Bad, "You are caught in a web.");
    }
    if (square.ground == Ground::Pit) hurt_hero(info(square.ground).name);
    if (square.ground == Ground::Stairs && !hero.stair_key)
        say(Tone::Plain, "The stairs are locked. Find the stair key.");
    const bool descends =
        square.ground == Ground::Pit || (square.ground == Ground::Stairs && hero.stair_key);
    if (descends && world.fate == Fate::Alive) world.fate = Fate::Descending;
}

void Turn::move(Monster& monster, Point to) {
    monster.at = to;
    if (info(monster.species).flies) return;
    Ground& ground = world.squares[to].ground;
    if (ground == Ground::Pit) hurt(monster, monster.hearts, "falls into the pit");
    if (ground == Ground::Spikes) hurt(monster, 1, "lands on the spikes");
    if (ground == Ground::Web) {
        ground = Ground::Floor;
        monster.rest = web_turns;
        monster.stance = Stance::Awake;
    }
}

void Turn::move_box(Point from, Point to) {
    const std::uint8_t box = std::exchange(world.squares[from].box, 0);
    Square& square = world.squares[to];
    square.box = box;
    if (square.ground == Ground::Plate) open_gates(*this);
    // A trap that a box could hide would catch whoever pushed on.
    if (square.ground == Ground::Web || square.ground == Ground::Spikes)
        square.ground = Ground::Floor;
    if (square.ground == Ground::Pit) {
        square = {Ground::Floor};
        say(Tone::Plain, "The box fills the pit.");
    }
}

} // namespace warren::dungeon
