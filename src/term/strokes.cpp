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

} // namespace warren::term
