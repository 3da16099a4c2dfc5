#include "ui/sokoban/picker.hpp"

#include "warren/sokoban/routes.hpp"
#include "warren/solver/push_route.hpp"

namespace warren::ui {

void Picker::cancel() {
    cursor_.reset();
    box_.reset();
}

void Picker::move(Heading heading) {
    for (int steps = heading.run ? 5 : 1; cursor_ && steps > 0; --steps)
        if (history_->game().board().contains(*cursor_ + heading.direction))
            cursor_ = *cursor_ + heading.direction;
}

void Picker::next_box() {
    const sokoban::Level& board = history_->game().board();
    std::optional<Point> found;
    for (const Point p : board.points()) {
        if (!has_box(board[p])) continue;
        if (!found || p > cursor_) found = p;
        if (p > cursor_) break;
    }
    cursor_ = found;
}

std::string Picker::pick(Point tile) {
    const sokoban::Game& game = history_->game();
    if (has_box(game.board()[tile])) {
        box_ = holds(tile) ? std::nullopt : std::optional(tile);
        return {};
    }
    const auto route =
        box_ ? solver::push_route(game.board(), *box_, tile) : sokoban::walk_route(game, tile);
    if (!route) return box_ ? "That box cannot be pushed there." : "You cannot walk there.";
    history_->play(*route);
    cancel();
    return {};
}

Line Picker::message() const {
    return {{box_ ? "Now pick where the box {} should go."
                  : "Pick a square to walk to, or a box to push."}};
}

} // namespace warren::ui
