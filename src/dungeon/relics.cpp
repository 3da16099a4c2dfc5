// The relics that are used by a move. Passive ones are asked for where they matter, and the
// hourglass, which needs the past, is in `Run`.

#include "dungeon/turn.hpp"

namespace warren::dungeon {
namespace {

/// A monster that can be moved, on floor where the player could stand.
Monster* loose_monster(World& world, Point p) {
    Monster* monster = world.monster_at(p);
    const bool loose =
        monster != nullptr && info(monster->species).mind != Mind::Rooted && !world.blocked(p);
    return loose ? monster : nullptr;
}

/// Brings the box or monster ahead to where the player stands, and the player to `to`.
bool displace(Turn& turn, Direction d, Point to) {
    World& world = turn.world;
    const Point here = world.hero.at;
    Monster* monster = loose_monster(world, here + d);
    if (monster == nullptr && world.squares[here + d].box == 0)
        return turn.refuse("There is nothing there to move.");
    if (world.squares[to].ground == Ground::Pit)
        return turn.refuse("That would drop you into the pit.");
    if (monster != nullptr) {
        if (monster->stance == Stance::Asleep) monster->stance = Stance::Awake;
        turn.move(*monster, here);
    } else {
        turn.move_box(here + d, here);
    }
    turn.move_hero(to);
    return true;
}

bool hook(Turn& turn, Direction d) {
    const Point back = turn.world.hero.at - d;
    return turn.has_room(back) ? displace(turn, d, back)
                               : turn.refuse("There is no room to step back.");
}

bool mirror(Turn& turn, Direction d) {
    return displace(turn, d, turn.world.hero.at + d);
}

bool pick(Turn& turn, Direction d) {
    Ground& ground = turn.world.squares[turn.world.hero.at + d].ground;
    if (ground != Ground::Wall)
        return turn.refuse(ground == Ground::Bedrock ? "That is bedrock."
                                                     : "There is no wall there.");
    ground = Ground::Floor;
    turn.say(Tone::Plain, "The wall gives way.");
    return true;
}

bool pouch(Turn& turn, Direction d) {
    const Point to = turn.world.hero.at + d;
    if (!turn.has_room(to)) return turn.refuse("There is no room for a box there.");
    turn.world.squares[to].box = box_strength;
    turn.move_box(to, to);
    return true;
}

bool horn(Turn& turn, Direction /*d*/) {
    for (Monster& monster : turn.world.monsters) {
        if (distance(monster.at, turn.world.hero.at) > 8) continue;
        monster.stance = Stance::Awake;
        monster.rest = 4; // this turn, and three more
    }
    turn.say(Tone::Good, "The horn's blast dazes all that hear it.");
    return true;
}

struct Effect {
    Relic relic;
    bool (*apply)(Turn&, Direction);
};

constexpr std::array effects{
    Effect{Relic::Hook, hook},   Effect{Relic::Mirror, mirror}, Effect{Relic::Pick, pick},
    Effect{Relic::Pouch, pouch}, Effect{Relic::Horn, horn},
};

} // namespace

bool use_relic(Turn& turn, Relic relic, Direction d) {
    if (!turn.world.hero.can_use(relic)) return turn.refuse("It is used up.");
    if (turn.world.vault.area.contains(turn.world.hero.at))
        return turn.refuse("No relic works in a vault.");
    for (const Effect& effect : effects) {
        if (effect.relic != relic || !effect.apply(turn, d)) continue;
        turn.spend_charge(relic);
        return true;
    }
    return false;
}

} // namespace warren::dungeon
