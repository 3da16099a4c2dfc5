#pragma once

#include "solver/assignment.hpp"
#include "solver/pi_corral.hpp"
#include "solver/search.hpp"

#include <queue>

namespace warren::solver {

/// Best-first search, one push at a time, on the steps made plus `greed` times a lower bound on
/// the steps left. With a greed of 1 that is A*, and the first solution visited is a shortest.
class AStar : public Search {
public:
    AStar(Front& front, int greed);

    std::optional<Visit> step() override;
    [[nodiscard]] std::size_t bytes() const override;
    [[nodiscard]] bool is_narrow() const override {
        return greed_ <= 2 && 3 * queue_.size() < steps_.size();
    }

private:
    struct Entry {
        std::uint32_t priority;
        std::uint16_t steps;
        Square moved;
        NodeId node;

        /// Among equals, the deepest and then the newest is first.
        bool operator<(const Entry& other) const {
            if (priority != other.priority) return priority > other.priority;
            return steps != other.steps ? steps < other.steps : node < other.node;
        }
    };

    void expand(const Entry& entry);
    void offer(const Entry& parent, int box, Square player);

    int greed_;
    MoveFilter filter_;
    Assignment bound_;
    Assignment child_bound_;
    std::priority_queue<Entry> queue_;
    std::vector<std::uint16_t> steps_; ///< The fewest known to each node.
};

} // namespace warren::solver
