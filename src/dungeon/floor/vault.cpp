// Sets a generated Sokoban room into a corner of the floor, behind a single door.

#include "dungeon/floor/layout.hpp"
#include "warren/solver/generate.hpp"

namespace warren::dungeon {

void build_vault(Layout& layout) {
    World& world = layout.world;
    const Size size = world.depth <= 3 ? Size{7, 7} : Size{7, 9};
    const bool at_top = layout.rng.percent(50);
    const bool at_left = layout.rng.percent(50);
    const Direction side = at_left ? Direction::Right : Direction::Left;
    const auto puzzle =
        solver::generate({.size = size,
                          .boxes = world.depth <= 3 ? 2 : 3,
                          .seed = layout.rng.next(),
                          .node_budget = std::uint64_t{500} * world.depth * world.depth,
                          .door = side});
    if (!puzzle) return;

    const Point corner{at_top ? 0 : floor_size.rows - size.rows,
                       at_left ? 0 : floor_size.cols - size.cols};
    world.vault.area = {corner, size};
    for (const Point p : puzzle->level.points()) {
        const sokoban::Tile tile = puzzle->level[p];
        Square& square = world.squares[corner + p];
        square.ground = has_goal(tile) ? Ground::VaultGoal : Ground::VaultFloor;
        if (tile == sokoban::Tile::Wall) square.ground = Ground::Bedrock;
        if (has_player(tile)) world.vault.door = corner + p + side;
        if (!has_box(tile)) continue;
        square.box = box_strength;
        world.vault.boxes.push_back(corner + p);
    }
    layout.ground(world.vault.door) = Ground::VaultDoor;
    // The door may face a wall between two of the maze's cells; opening it joins both.
    layout.ground(world.vault.door + side) = Ground::Floor;
}

} // namespace warren::dungeon
