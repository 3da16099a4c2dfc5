#include "warren/solver/push_route.hpp"

#include "solver/pushes.hpp"

#include <algorithm>

namespace warren::solver {

std::optional<Route> push_route(const sokoban::Level& position, Point box, Point square) try {
    const Board board(position);
    const Square from = board.squares.get(box, board.wall);
    const auto found = std::ranges::find(board.boxes, from);
    if (found == board.boxes.end()) return std::nullopt;

    Effort unlimited({}, {});
    Position now(board, unlimited);
    now.load({board.boxes, board.player});
    const unsigned sides = now.reached_sides(from);
    now.lift(static_cast<int>(found - board.boxes.begin()));
    Router router(board);
    const auto stops = router.explore(now, Mode::Push, Flags(board.size(), 1), from, sides);
    const auto stop =
        std::ranges::find(stops, board.squares.get(square, board.wall), &Stop::square);
    if (stop == stops.end()) return std::nullopt;
    return route_of(pushes_to(*stop, stops), board);
} catch (const LimitReached&) {
    return std::nullopt;
}

} // namespace warren::solver
