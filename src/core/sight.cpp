// After Albert Ford's account of symmetric shadowcasting. Slopes are exact fractions, since
// rounding would break the symmetry.

#include "warren/core/sight.hpp"

namespace warren {
namespace {

struct Slope {
    int across;
    int out; ///< Positive.
};

constexpr int floor_div(int a, int b) {
    return a / b - (a % b < 0 ? 1 : 0);
}

struct Quadrant {
    BitGrid* seen;
    const std::function<bool(Point)>* is_opaque;
    Point eye;
    Direction facing;
    int radius;

    /// Scans the row `depth` steps out, between two slopes, and then the rows that it leaves lit.
    void scan(int depth, Slope low, Slope high) const {
        if (depth > radius) return;
        const int first = floor_div(2 * depth * low.across + low.out, 2 * low.out);
        const int last = -floor_div(high.out - 2 * depth * high.across, 2 * high.out);
        const Point out = offset(facing);
        const Point side = offset(turn_right(facing));
        bool lit = false; // the last square of this row was clear
        for (int col = first; col <= last; ++col) {
            const Point p =
                eye + Point{depth * out.row + col * side.row, depth * out.col + col * side.col};
            const bool opaque = !seen->contains(p) || (*is_opaque)(p);
            const bool centred =
                col * low.out >= depth * low.across && col * high.out <= depth * high.across;
            const bool near = depth * depth + col * col <= radius * (radius + 1);
            if (seen->contains(p) && near && (opaque || centred)) seen->set(p);

            const Slope edge{2 * col - 1, 2 * depth};
            if (opaque && lit) scan(depth + 1, low, edge);
            if (!opaque && !lit && col > first) low = edge;
            lit = !opaque;
        }
        if (lit) scan(depth + 1, low, high);
    }
};

} // namespace

BitGrid field_of_view(Size size, Point eye, int radius,
                      const std::function<bool(Point)>& is_opaque) {
    BitGrid seen(size);
    seen.set(eye);
    for (const Direction d : directions)
        Quadrant{&seen, &is_opaque, eye, d, radius}.scan(1, {-1, 1}, {1, 1});
    return seen;
}

} // namespace warren
