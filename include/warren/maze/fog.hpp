#pragma once

#include "warren/maze/maze.hpp"

#include <set>

namespace warren::maze {

/// What a walker has seen of a maze. A step costs the same at any size.
class Fog {
public:
    static constexpr int sight = 8;

    /// Begins with the view from the start. `maze` must outlive the fog.
    explicit Fog(const Maze& maze);

    void look_from(Point eye);
    [[nodiscard]] bool seen(Point tile) const { return seen_.get(tile); }

    /// The tiles looked from, as stretches of `ROW COL .LURD`.
    [[nodiscard]] const std::string& save() const { return trail_; }
    /// Looks again from those tiles, as far as the text makes sense.
    void load(const std::string& trail);

private:
    void extend_trail(Point eye);

    const Maze* maze_;
    BitGrid seen_;
    std::set<Point> stood_;
    std::string trail_;
    std::optional<Point> trail_end_;
};

} // namespace warren::maze
