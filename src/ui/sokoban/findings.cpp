#include "ui/sokoban/findings.hpp"

#include "warren/sokoban/routes.hpp"

#include <ranges>

namespace warren::ui {
namespace {

/// SplitMix64's mixing step, on the square's number.
BoxKey key_of(Point square) {
    auto x = (static_cast<BoxKey>(square.row) << 32 | static_cast<BoxKey>(square.col)) +
             0x9E3779B97F4A7C15;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
    return x ^ (x >> 31);
}

BoxKey key_of_push(Point box, Direction d) {
    return key_of(box) ^ key_of(box + d);
}

} // namespace

BoxKey box_key(const SokobanHistory& history) {
    BoxKey key = 0;
    Point player = history.game().player();
    for (const auto [direction, pushed] : std::views::reverse(history.line())) {
        if (pushed) key ^= key_of_push(player, direction);
        player = player - offset(direction);
    }
    return key;
}

void Findings::add(BoxKey key, sokoban::Game game, const solver::Result& result) {
    if (result.status == solver::Status::Unsolvable)
        findings_.emplace(key, Finding{game.player(), nullptr});
    if (result.status != solver::Status::Solved) return;

    const auto solution = std::make_shared<const Route>(result.route);
    int pushes = result.pushes;
    for (std::size_t i = 0; i < solution->size(); ++i) {
        const Point stand = game.player();
        const auto change = game.apply((*solution)[i]);
        if (!change || !change->pushed) continue;
        findings_.emplace(key, Finding{stand, solution, i, pushes--});
        key ^= key_of_push(game.player(), change->direction);
    }
}

std::optional<Finding> Findings::find(const SokobanHistory& history) const {
    std::optional<Finding> best;
    for (auto [it, end] = findings_.equal_range(box_key(history)); it != end; ++it) {
        const Finding& finding = it->second;
        if ((!best || finding.pushes < best->pushes) &&
            sokoban::walk_route(history.game(), finding.stand))
            best = finding;
    }
    return best;
}

} // namespace warren::ui
