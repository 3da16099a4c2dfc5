// Hunt-and-kill: walk to random new neighbours until there is none. Then hunt, in reading order,
// for a cell of the maze that still has one, and walk on from there.

#include "maze/cells.hpp"

namespace warren::maze {

void carve_hunt_and_kill(Cells& cells, Rng& rng) {
    // The first walk starts in the corner, so every cell is in the maze by the time that the
    // hunter comes to it, and the hunter never has to go back.
    cells.set(cells.at({0, 0}), Cells::seen);
    for (const Point p : Points(cells.size())) {
        while (cells.ways_without(cells.at(p), Cells::seen) != 0) {
            for (Cells::Index cell = cells.at(p);
                 const Ways fresh = cells.ways_without(cell, Cells::seen);) {
                const Direction d = pick_way(fresh, rng);
                cells.open_wall(cell, d);
                cell += cells.step(d);
                cells.set(cell, Cells::seen);
            }
        }
    }
}

} // namespace warren::maze
