#pragma once

#include "solver/deadlock/corral_search.hpp"

namespace warren::solver {

/// Every test for a lost position along one course. All the searches of a course share it, and
/// so what it has learnt.
class Deadlocks {
public:
    Deadlocks(const Course& course, Effort& effort)
        : freeze_(course), matching_(course, effort), corrals_(course, effort) {}

    /// The quick tests, which look at the boxes alone.
    bool boxes_are_lost(const Position& position) {
        return freeze_.is_lost(position) || matching_.is_lost(position, freeze_.frozen());
    }
    /// The slow test, which needs the player's region.
    bool corral_is_lost(const Position& position, Square moved) {
        return corrals_.is_lost(position, moved);
    }

    [[nodiscard]] std::size_t bytes() const { return matching_.bytes() + corrals_.bytes(); }

private:
    Freeze freeze_;
    Matching matching_;
    CorralSearch corrals_;
};

} // namespace warren::solver
