#pragma once

#include "warren/ui/canvas.hpp"

#include <functional>
#include <vector>

namespace warren::ui {

/// A level as the map sees it. Glyphs here are one column wide.
struct Chart {
    struct Landmark {
        Point at;
        Glyph glyph;
    };

    Size size;
    std::function<bool(Point)> is_wall;
    /// What else to show on a tile, if anything. A large level is only sampled for these.
    std::function<const Glyph*(Point)> mark;
    /// Always shown, the later over the earlier. The cursor rests on the last.
    std::vector<Landmark> landmarks;
};

/// Draws the whole level inside `area`, as finely as it fits.
void draw_minimap(Canvas& canvas, Rect area, const Chart& chart);

} // namespace warren::ui
