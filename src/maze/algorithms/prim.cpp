// Randomised Prim: take a random cell from the frontier round the maze so far, and join it to a
// random neighbour inside.

#include "maze/cells.hpp"

namespace warren::maze {

void carve_prim(Cells& cells, Rng& shared_rng) {
    std::vector<Cells::Index> frontier;
    int waiting = 0;
    Cells::Index cell = cells.random(shared_rng);
    Rng rng = shared_rng; // a copy can stay in a register
    while (true) {
        if (std::ssize(frontier) < waiting + 4) frontier.resize(2 * frontier.size() + 4);
        // Whether a neighbour is new is a coin toss, which a branch would mispredict.
        const Ways fresh = cells.ways_without(cell, Cells::seen);
        cells.set(cell, Cells::joined | Cells::seen);
#pragma GCC unroll 4
        for (const Direction d : directions) {
            const Cells::Index next = cell + cells.step(d);
            frontier[waiting] = next;
            waiting += static_cast<int>(fresh >> index(d) & 1);
            cells.set(next, Cells::seen);
        }
        if (waiting == 0) break;

        Cells::Index& slot = frontier[rng.below(waiting)];
        cell = slot;
        slot = frontier[waiting - 1];
        cells.open_wall(cell, pick_way(cells.ways_with(cell, Cells::joined), rng));
        // On a large maze each pick misses the cache. The next draw is known already, and the
        // frontier will most likely be as long as it is now.
        cells.prefetch(frontier[Rng(rng).below(waiting)]);
        --waiting;
    }
    shared_rng = rng;
}

} // namespace warren::maze
