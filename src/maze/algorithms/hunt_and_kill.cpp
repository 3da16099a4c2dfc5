// Hunt-and-kill: walk to random new neighbours until there is none. Then hunt, in reading order
// from there, for a new cell beside the maze; join it, and walk on from it.

#include "maze/cells.hpp"

namespace warren::maze {

void carve_hunt_and_kill(Cells& cells, Rng& rng) {
    // A hunt that finds nothing nearby goes back to the first new cell of all. That one only moves
    // forwards, so the time stays linear.
    constexpr int nearby = 64;
    const Cells::Index end = cells.at({cells.size().rows, 0});
    const auto is_prey = [&](Cells::Index cell) {
        return !cells.has(cell, Cells::seen) && cells.ways_with(cell, Cells::joined) != 0;
    };
    Cells::Index first_new = cells.at({0, 0});
    Cells::Index cell = first_new;
    while (true) {
        cells.set(cell, Cells::joined | Cells::seen);
        if (const Ways fresh = cells.ways_without(cell, Cells::seen); fresh != 0) {
            const Direction d = pick_way(fresh, rng);
            cells.open_wall(cell, d);
            cell += cells.step(d);
            continue;
        }
        const Cells::Index limit = std::min(end, cell + nearby);
        while (cell < limit && !is_prey(cell)) ++cell;
        if (cell == limit) {
            while (first_new < end && cells.has(first_new, Cells::seen)) ++first_new;
            if (first_new == end) return;
            cell = first_new;
        }
        cells.open_wall(cell, pick_way(cells.ways_with(cell, Cells::joined), rng));
    }
}

} // namespace warren::maze
