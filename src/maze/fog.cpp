#include "warren/maze/fog.hpp"

#include "warren/core/sight.hpp"

#include <sstream>

namespace warren::maze {

Fog::Fog(const Maze& maze) : maze_(&maze), seen_(maze.size()) {
    look_from(maze.start);
}

void Fog::look_from(Point eye) {
    if (!stood_.insert(eye).second) return;
    extend_trail(eye);
    constexpr Point centre{sight, sight};
    const Point corner = eye - centre;
    const BitGrid view = field_of_view({2 * sight + 1, 2 * sight + 1}, centre, sight,
                                       [&](Point p) { return !maze_->is_open(corner + p); });
    for (const Point p : view.points())
        if (view[p] && seen_.contains(corner + p)) seen_.set(corner + p);
}

void Fog::extend_trail(Point eye) {
    const auto* way =
        std::ranges::find_if(directions, [&](Direction d) { return trail_end_ == eye - d; });
    if (way != directions.end())
        trail_ += letter(*way);
    else
        trail_ += ' ' + std::to_string(eye.row) + ' ' + std::to_string(eye.col) + " .";
    trail_end_ = eye;
}

void Fog::load(const std::string& trail) {
    std::istringstream text(trail);
    Point eye;
    for (std::string steps; text >> eye.row >> eye.col >> steps;) {
        if (!maze_->is_open(eye)) return;
        for (const char step : steps) {
            if (const auto d = direction_of(step)) eye = eye + *d;
            if (!maze_->is_open(eye)) return;
            look_from(eye);
        }
    }
}

} // namespace warren::maze
