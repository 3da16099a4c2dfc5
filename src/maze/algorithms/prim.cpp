// Randomised Prim: take a random cell from the frontier round the maze so far, and join it to a
// random neighbour inside.

#include "maze/cells.hpp"

namespace warren::maze {

void carve_prim(Cells& cells, Rng& rng) {
    std::vector<Cells::Index> frontier;
    int waiting = 0;
    const auto join = [&](Cells::Index cell) {
        cells.set(cell, Cells::joined | Cells::seen);
        if (std::ssize(frontier) < waiting + 4) frontier.resize(2 * frontier.size() + 4);
        // Whether a neighbour is new is a coin toss, which a branch would mispredict.
        for (const Direction d : directions) {
            const Cells::Index next = cell + cells.step(d);
            frontier[waiting] = next;
            waiting += cells.has(next, Cells::seen) ? 0 : 1;
            cells.set(next, Cells::seen);
        }
    };

    join(cells.random(rng));
    while (waiting > 0) {
        Cells::Index& slot = frontier[rng.below(waiting)];
        const Cells::Index cell = slot;
        slot = frontier[--waiting];
        cells.open_wall(cell, pick_way(cells.ways_with(cell, Cells::joined), rng));
        join(cell);
    }
}

} // namespace warren::maze
