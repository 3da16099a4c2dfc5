// Eller: a row at a time. Neighbours that are not yet connected may be joined, and each connected
// group goes on downwards at least once. The last row joins all that is left.

#include "maze/cells.hpp"

#include <numeric>

namespace warren::maze {

void carve_eller(Cells& cells, Rng& rng) {
    const Size size = cells.size();
    // Each group is a ring of columns in order. Groups cannot cross, so two neighbours are in the
    // same one exactly when the second follows the first in its ring.
    std::vector<int> next(size.cols);
    std::iota(next.begin(), next.end(), 0);
    std::vector<int> previous = next;

    for (const Point p : Points(size)) {
        const int col = p.col;
        const bool last = p.row + 1 == size.rows;
        if (col + 1 < size.cols && next[col] != col + 1 && (last || rng.percent(50))) {
            next[previous[col + 1]] = next[col];
            previous[next[col]] = previous[col + 1];
            next[col] = col + 1;
            previous[col + 1] = col;
            cells.open_wall(cells.at(p), Direction::Right);
        }
        if (!last && (next[col] == col || rng.percent(50))) {
            cells.open_wall(cells.at(p), Direction::Down);
        } else {
            next[previous[col]] = next[col];
            previous[next[col]] = previous[col];
            next[col] = previous[col] = col;
        }
    }
}

} // namespace warren::maze
