#include "solver/astar.hpp"

#include <bit>

namespace warren::solver {

AStar::AStar(Front& front, int greed)
    : Search(front), greed_(greed), filter_(course()), bound_(course()), child_bound_(course()),
      steps_(tree().size()) {
    for (NodeId root = 0; root < tree().size(); ++root)
        queue_.push({0, 0, course().board->wall, root});
}

std::size_t AStar::bytes() const {
    return tree().bytes() + queue_.size() * sizeof(Entry) + steps_.size() * sizeof(steps_[0]);
}

std::optional<Search::Visit> AStar::step() {
    while (!queue_.empty()) {
        const Entry entry = queue_.top();
        queue_.pop();
        if (entry.steps > steps_[entry.node]) continue;
        position().load(tree().state(entry.node));
        if (entry.steps > 0 && deadlocks().corral_is_lost(position(), entry.moved)) continue;
        if (entry.steps == UINT16_MAX) throw LimitReached{Limit::Size};
        const Visit visited = visit(entry.node);
        expand(entry);
        return visited;
    }
    return std::nullopt;
}

void AStar::expand(const Entry& entry) {
    const Board& board = *course().board;
    const Flags& moves = filter_.moves(position());
    bound_.solve(position());
    for (int box = 0; box < position().count(); ++box) {
        const Square from = position().boxes()[box];
        for (unsigned left = moves[box]; left != 0; left &= left - 1) {
            const int d = std::countr_zero(left);
            position().move(box, board.next[from][d]);
            offer(entry, box, player_after(board, mode(), from, d));
        }
        position().move(box, from);
    }
}

void AStar::offer(const Entry& parent, int box, Square player) {
    const auto steps = static_cast<std::uint16_t>(parent.steps + 1);
    position().walk_from(player);
    position().effort().spend(30); // the table and the queue miss the cache
    std::optional<NodeId> node = tree().find(position().hash());
    if (node && (greed_ > 1 || steps_[*node] <= steps)) return;
    if (deadlocks().boxes_are_lost(position())) return;

    child_bound_ = bound_;
    child_bound_.mend(position(), box);
    if (node) {
        // The bound can drop by more than one in a step, so a shorter way may turn up late.
        nodes().adopt(*node, parent.node);
        steps_[*node] = steps;
    } else {
        node = nodes().add(position(), parent.node);
        steps_.push_back(steps);
    }
    queue_.push({static_cast<std::uint32_t>(steps + greed_ * child_bound_.cost(position())), steps,
                 position().boxes()[box], *node});
}

} // namespace warren::solver
