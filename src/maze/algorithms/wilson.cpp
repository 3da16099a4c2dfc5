// Wilson: from each cell outside the maze, walk at random until the maze is met, and add the walk
// without its loops. Every possible maze is equally likely.

#include "maze/cells.hpp"

namespace warren::maze {

void carve_wilson(Cells& cells, Rng& rng) {
    cells.set(cells.random(rng), Cells::joined);
    for (const Point p : Points(cells.size())) {
        // A cell keeps only the way that it was last left, which erases the loops.
        for (Cells::Index cell = cells.at(p); !cells.has(cell, Cells::joined);) {
            const Direction d = pick_way(cells.ways_without(cell, Cells::border), rng);
            cells.leave_arrow(cell, d);
            cell += cells.step(d);
        }
        for (Cells::Index cell = cells.at(p); !cells.has(cell, Cells::joined);
             cell += cells.step(cells.arrow(cell))) {
            cells.set(cell, Cells::joined);
            cells.open_wall(cell, cells.arrow(cell));
        }
    }
}

} // namespace warren::maze
