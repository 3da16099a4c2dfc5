#include "term/strokes.hpp"

namespace warren::term {
namespace {

/// Curses writes over this many unchanged cells rather than move the cursor past them.
constexpr int longest_bridge = 6;

bool same(Look a, Look b) {
    return a == b || (a.empty() && b.empty());
}

/// The column from which the row is empty.
int row_end(const Grid<Look>& looks, int row) {
    int end = looks.size().cols;
    while (end > 0 && looks[{row, end - 1}].empty()) --end;
    return end;
}

} // namespace

std::vector<Stroke> strokes(const Grid<Look>& shown, const Grid<Look>& wanted) {
    std::vector<Stroke> result;
    ui::Paint pen;
    for (int row = 0; row < wanted.size().rows; ++row) {
        const int end = row_end(wanted, row);
        int written = -1;
        for (int col = 0; col < wanted.size().cols; ++col) {
            if (same(shown[{row, col}], wanted[{row, col}])) continue;
            const bool bridged = written >= 0 && col - written - 1 <= longest_bridge;
            for (Point at{row, bridged ? written + 1 : col}; at.col <= col; ++at.col) {
                Look look = wanted[at];
                // The end of a row stays plain, so that one short code can erase it.
                if (look.empty()) look.paint = pen.reverse || at.col >= end ? ui::Paint{} : pen;
                pen = look.paint;
                if (look.character != ui::Cell::continuation) result.push_back({at, look});
            }
            written = col;
        }
    }
    return result;
}

std::size_t cost(const std::vector<Stroke>& strokes) {
    constexpr std::size_t cursor_move = 8;
    constexpr std::size_t paint_change = 20;
    std::size_t bytes = 0;
    Stroke last{{-1, -1}, {}};
    for (const Stroke& stroke : strokes) {
        if (stroke.at != last.at + Point{0, 1}) bytes += cursor_move;
        if (stroke.look.paint != last.look.paint) bytes += paint_change;
        bytes += stroke.look.character < 0x80 ? 1 : 3;
        last = stroke;
    }
    return last.look.paint == ui::Paint{} ? bytes : bytes + paint_change;
}

} // namespace warren::term
