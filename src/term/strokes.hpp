#pragma once

#include "warren/ui/canvas.hpp"

#include <vector>

namespace warren::term {

/// A cell as the terminal shows it.
struct Look {
    char32_t character = U' ';
    ui::Paint paint;

    /// Whether it shows nothing, whatever its colour and weight.
    [[nodiscard]] bool empty() const { return character == U' ' && !paint.reverse; }

    friend bool operator==(Look, Look) = default;
};

struct Stroke {
    Point at;
    Look look;
};

/// The cells to write, in reading order, to turn `shown` into `wanted` of the same size.
///
/// A change of paint costs about ten bytes and a blank costs one, so a blank takes on the paint of
/// the cell before it: the floors between walls then need no change of paint at all.
std::vector<Stroke> strokes(const Grid<Look>& shown, const Grid<Look>& wanted);

/// About how many bytes curses sends for these strokes, which it does not tell. Errs on the high
/// side, as curses can also scroll and erase.
std::size_t cost(const std::vector<Stroke>& strokes);

} // namespace warren::term
