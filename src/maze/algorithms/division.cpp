// Recursive division: a cross of walls at the centre of a region, with a gap in three of its four
// arms, and then the same in each quarter.

#include "maze/cells.hpp"

namespace warren::maze {
namespace {

/// Builds the `side` wall of `length` cells in a line, except at `gap`.
void build_arm(Cells& cells, Point first, Direction along, Direction side, int length, int gap) {
    const Cells::Index start = cells.at(first);
    for (int i = 0; i < length; ++i)
        if (i != gap) cells.build_wall(start + i * cells.step(along), side);
}

void divide(Cells& cells, Rng& rng, Point corner, Size size) {
    if (size.rows < 2 || size.cols < 2) return;

    // An odd side has two centre lines. Always taking the same one would show as a pattern.
    const int lean = rng.below(16);
    const int top = (size.rows + (lean & 1)) / 2;
    const int left = (size.cols + (lean >> 1 & 1)) / 2;
    const int bottom = size.rows - top;
    const int right = size.cols - left;

    const Direction whole_arm = directions[lean >> 2];
    const auto gap = [&](Direction arm, int length) {
        const int drawn = rng.below(length);
        return arm == whole_arm ? -1 : drawn;
    };
    using enum Direction;
    build_arm(cells, corner + Point{0, left}, Down, Left, top, gap(Up, top));
    build_arm(cells, corner + Point{top, left}, Down, Left, bottom, gap(Down, bottom));
    build_arm(cells, corner + Point{top, 0}, Right, Up, left, gap(Left, left));
    build_arm(cells, corner + Point{top, left}, Right, Up, right, gap(Right, right));

    divide(cells, rng, corner, {top, left});
    divide(cells, rng, corner + Point{0, left}, {top, right});
    divide(cells, rng, corner + Point{top, 0}, {bottom, left});
    divide(cells, rng, corner + Point{top, left}, {bottom, right});
}

} // namespace

void carve_division(Cells& cells, Rng& rng) {
    cells.open_inner_walls();
    divide(cells, rng, {0, 0}, cells.size());
}

} // namespace warren::maze
