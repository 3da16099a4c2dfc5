// The recursive backtracker: walk to a random new neighbour, and step back when there is none.
// The way back is kept in the cells, so the recursion needs no stack.

#include "maze/cells.hpp"

namespace warren::maze {

void carve_backtracker(Cells& cells, Rng& rng) {
    const Cells::Index first = cells.random(rng);
    Cells::Index cell = first;
    cells.set(cell, Cells::seen);
    while (true) {
        if (const Ways fresh = cells.ways_without(cell, Cells::seen); fresh != 0) {
            const Direction d = pick_way(fresh, rng);
            cells.open_wall(cell, d);
            cell += cells.step(d);
            cells.set(cell, Cells::seen);
            cells.leave_arrow(cell, d);
        } else if (cell != first) {
            cell -= cells.step(cells.arrow(cell));
        } else {
            return;
        }
    }
}

} // namespace warren::maze
