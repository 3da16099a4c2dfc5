#include "warren/dungeon/floor.hpp"

#include "support/catch.hpp"
#include "warren/core/sight.hpp"
#include "warren/dungeon/rules.hpp"
#include "warren/solver/solve.hpp"

#include <algorithm>

using namespace warren;
using namespace warren::dungeon;

namespace {

/// Where the hero can get with no key and no wound. Boxes are no bar, since they can be broken.
BitGrid reachable(const World& world) {
    BitGrid reached(floor_size);
    for (std::vector<Point> open{world.hero.at}; !open.empty();) {
        const Point p = open.back();
        open.pop_back();
        const Ground ground = world.squares.get(p, {}).ground;
        if (info(ground).solid || ground == Ground::Pit || ground == Ground::Spikes || reached[p])
            continue;
        reached.set(p);
        if (ground == Ground::Stairs || ground == Ground::VaultDoor) continue;
        for (const Direction d : directions) open.push_back(p + d);
    }
    return reached;
}

void check_way_down(const World& world) {
    const BitGrid reached = reachable(world);
    int stairs = 0;
    int stair_keys = 0;
    for (const Point p : world.squares.points()) {
        const Square& square = world.squares[p];
        stairs += square.ground == Ground::Stairs ? 1 : 0;
        stair_keys += square.item == Item::StairKey ? 1 : 0;
        if (square.ground == Ground::Stairs || square.ground == Ground::VaultDoor ||
            square.item == Item::StairKey || square.item == Item::IronKey)
            CHECK(reached[p]);
    }
    const bool last = world.depth == last_depth;
    CHECK(stairs == (last ? 0 : 1));
    CHECK(stair_keys == stairs);
    const auto minotaur = std::ranges::find(world.monsters, Species::Minotaur, &Monster::species);
    CHECK((minotaur != world.monsters.end() && reached[minotaur->at]) == last);
}

/// Solves it as Sokoban, and then plays the solution by the dungeon's own rules.
void check_vault(World world) {
    using sokoban::Tile;
    const Rect area = world.vault.area;
    sokoban::Level level(area.size, Tile::Wall);
    std::vector<Point> doors;
    for (const Point p : level.points()) {
        const Square& square = world.squares[area.corner + p];
        if (square.ground == Ground::Bedrock) continue;
        if (area.size.on_edge(p)) {
            doors.push_back(area.corner + p);
            continue;
        }
        level[p] = square.ground == Ground::VaultGoal ? Tile::Goal : Tile::Floor;
        if (square.box != 0) level[p] = with(level[p], sokoban::Occupant::Box);
    }
    REQUIRE(doors == std::vector{world.vault.door});
    for (const Direction d : directions) {
        const Point p = world.vault.door + d - area.corner;
        if (level.get(p, Tile::Wall) == Tile::Wall) continue;
        level[p] = with(level[p], sokoban::Occupant::Player);
        world.hero.at = area.corner + p;
    }
    REQUIRE(sokoban::problems(level).empty());
    CHECK(!world.vault.solved);
    for (const Direction d : solver::solve(level).route) play_turn(world, Move::step(d));
    CHECK(world.vault.solved);
}

void check_floors(Seed seeds) {
    Seed vaults = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        for (int depth = 1; depth <= last_depth; ++depth) {
            CAPTURE(seed, depth);
            const World world = make_floor(seed, depth);
            check_way_down(world);
            if (world.vault.area.size.area() == 0) continue;
            check_vault(world);
            ++vaults;
        }
    }
    CHECK(2 * vaults > seeds * last_depth);
}

} // namespace

TEST_CASE("no floor of 25 seeds is a dead end", "[dungeon]") {
    check_floors(25);
}

TEST_CASE("no floor of 1,000 seeds is a dead end", "[.][floors]") {
    check_floors(1'000);
}

TEST_CASE("whoever is seen sees back", "[dungeon]") {
    constexpr Size size{11, 14};
    Rng rng(1);
    for (int map = 0; map < 40; ++map) {
        BitGrid walls(size);
        for (const Point p : walls.points()) walls.set(p, rng.percent(map));
        const int radius = rng.between(1, 16);
        Grid<BitGrid> sight(size);
        for (const Point p : walls.points())
            sight[p] = field_of_view(size, p, radius, [&](Point q) { return walls[q]; });
        int one_way = 0;
        for (const Point a : walls.points())
            for (const Point b : walls.points())
                one_way += !walls[a] && !walls[b] && sight[a][b] != sight[b][a] ? 1 : 0;
        CAPTURE(map);
        CHECK(one_way == 0);
    }
    const BitGrid row = field_of_view({1, 5}, {0, 0}, 9, [](Point p) { return p.col == 2; });
    CHECK(row[{0, 2}]);
    CHECK(!row[{0, 3}]);
}
