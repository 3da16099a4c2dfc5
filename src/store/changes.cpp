#include "store/changes.hpp"

#include <algorithm>
#include <tuple>

namespace warren::store {

Bests better(const Bests& a, const Bests& b) {
    const auto by_moves = [](const Win& w) {
        return std::tie(w.helped, w.moves, w.pushes, w.wrong_steps, w.milliseconds);
    };
    const auto by_pushes = [](const Win& w) {
        return std::tie(w.helped, w.pushes, w.moves, w.wrong_steps, w.milliseconds);
    };
    return {std::ranges::min(a.by_moves, b.by_moves, {}, by_moves),
            std::ranges::min(a.by_pushes, b.by_pushes, {}, by_pushes)};
}

std::vector<Score> best_first(const Scores& scores, std::size_t limit) {
    std::vector<const Scores::value_type*> order;
    for (const auto& entry : scores) order.push_back(&entry);
    std::ranges::stable_sort(order, {}, [](const auto* entry) {
        // The complement reverses the order and, unlike a minus, cannot overflow.
        return std::tuple(!entry->second.ranked, ~entry->second.points, std::get<1>(entry->first));
    });
    std::vector<Score> best;
    for (const auto* entry : order)
        if (best.size() < limit) best.push_back(entry->second);
    return best;
}

void Changes::record(const LevelId& level, const Bests& more) {
    if (const auto [at, added] = bests.try_emplace(level, more); !added)
        at->second = better(at->second, more);
}

void Changes::add(Changes later) {
    for (const auto& [level, more] : later.bests) record(level, more);
    for (auto& [key, game] : later.games) games[key] = std::move(game);
    for (auto& [name, value] : later.settings) settings[name] = std::move(value);
    scores.merge(later.scores);
}

bool Changes::only_forgets() const {
    return bests.empty() && settings.empty() && scores.empty() &&
           std::ranges::none_of(games, [](auto& game) { return game.second.value.has_value(); });
}

} // namespace warren::store
