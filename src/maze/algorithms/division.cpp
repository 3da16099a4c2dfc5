// Recursive division: a cross of walls at the centre of a region, with a gap in three of its four
// arms, and then the same in each quarter.

#include "maze/cells.hpp"

namespace warren::maze {
namespace {

/// Builds the `side` wall of `length` cells in a line, except at `gap`.
[[gnu::always_inline]] inline void build_arm(Cells& cells, Point first, Direction along,
                                             Direction side, int length, int gap) {
    const Cells::Index start = cells.at(first);
    for (int i = 0; i < length; ++i)
        cells.build_wall_if(i != gap, start + i * cells.step(along), side);
}

/// Builds the cross in a region, and returns the size of its top-left quarter.
[[gnu::always_inline]] inline Size build_cross(Cells& cells, Rng& rng, Point corner, Size size) {
    // An odd side has two centre lines. Always taking the same one would show as a pattern.
    const int lean = rng.below(16);
    const int top = (size.rows + (lean & size.rows & 1)) / 2;
    const int left = (size.cols + (lean >> 1 & size.cols & 1)) / 2;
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
    return {top, left};
}

void divide(Cells& cells, Rng& rng, Point corner, Size size) {
    const auto [top, left] = build_cross(cells, rng, corner, size);
    const auto quarter = [&](Point offset, Size part) {
        // Most regions are 2x2. Given that as a constant, the compiler folds the loops away.
        if (part == Size{2, 2})
            build_cross(cells, rng, corner + offset, {2, 2});
        else if (part.rows >= 2 && part.cols >= 2)
            divide(cells, rng, corner + offset, part);
    };
    quarter({0, 0}, {top, left});
    quarter({0, left}, {top, size.cols - left});
    quarter({top, 0}, {size.rows - top, left});
    quarter({top, left}, {size.rows - top, size.cols - left});
}

} // namespace

void carve_division(Cells& cells, Rng& rng) {
    cells.open_inner_walls();
    divide(cells, rng, {0, 0}, cells.size());
}

} // namespace warren::maze
