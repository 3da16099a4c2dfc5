#include "ui/widgets/camera.hpp"

#include <algorithm>

namespace warren::ui {
namespace {

/// The first tile to show along one axis, where `first` was shown before.
int scrolled(int first, int subject, int level, int view) {
    const int margin = view / 10;
    const int behind = view * 3 / 10; // after a jump, most of the view lies ahead
    const int at = subject - first;
    if (at < -view / 2 || at > view + view / 2)
        first = subject - view / 2;
    else if (at < margin)
        first = subject - (view - 1 - behind);
    else if (at >= view - margin)
        first = subject - behind;
    return std::clamp(first, 0, level - view);
}

} // namespace

void Camera::follow(Point subject, Size level, Rect area) {
    const Size room = tiles_in(area);
    const Size view{std::min(room.rows, level.rows), std::min(room.cols, level.cols)};
    visible_ = {{scrolled(visible_.corner.row, subject.row, level.rows, view.rows),
                 scrolled(visible_.corner.col, subject.col, level.cols, view.cols)},
                view};
    origin_ = area.corner + Point{(room.rows - view.rows) / 2, area.size.cols / 2 - view.cols};
}

std::optional<Point> Camera::to_tile(Point screen) const {
    if (!area().contains(screen)) return std::nullopt;
    const Point p = screen - origin_;
    return visible_.corner + Point{p.row, p.col / 2};
}

Point Camera::to_screen(Point tile) const {
    const Point p = tile - visible_.corner;
    return origin_ + Point{p.row, 2 * p.col};
}

} // namespace warren::ui
