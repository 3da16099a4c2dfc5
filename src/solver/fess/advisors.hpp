#pragma once

#include "solver/fess/features.hpp"

namespace warren::solver {

/// Each advisor wants one feature improved, and picks the best of the moves that do it.
enum Advisor : std::uint8_t {
    Packer = 1,
    Connector = 2,
    RoomOpener = 4,
    Unblocker = 8,
    Herder = 16,
    Explorer = 32,
    RashPacker = 64, ///< Packs even when that cuts the floor in two.
    End = 128,
};

/// The advisors that are in favour of a move.
constexpr std::uint8_t approvals(const Features& now, const Features& next) {
    if (next.packed < now.packed) return 0;
    unsigned votes = 0;
    const auto vote = [&](Advisor advisor, bool in_favour) {
        votes |= in_favour ? unsigned{advisor} : 0U;
    };
    vote(Packer, next.packed > now.packed);
    vote(Connector, next.regions < now.regions);
    vote(RoomOpener, next.rooms < now.rooms);
    vote(Unblocker, next.hotspots < now.hotspots);
    vote(Herder, next.astray < now.astray);
    if (next.regions > now.regions) votes = 0;
    vote(Explorer, next.opened > 0);
    vote(RashPacker, next.packed > now.packed);
    return static_cast<std::uint8_t>(votes);
}

} // namespace warren::solver
