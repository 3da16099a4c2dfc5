#pragma once

#include "warren/sokoban/level.hpp"

#include <memory>

namespace warren::solver {

/// Why a position is lost.
enum class Deadlock : std::uint8_t {
    None,       ///< No test found a fault, which does not mean that it can be won.
    DeadSquare, ///< A box stands where no goal can be reached.
    Frozen,     ///< A box off the goals can never move again.
    Unmatched,  ///< The boxes cannot each have a goal.
};

/// Tells at once, without a search, that a position of one level is lost. It is never wrong.
/// On a level too large to analyse in a blink it finds nothing.
class Referee {
public:
    explicit Referee(const sokoban::Level& level);
    Referee(Referee&&) noexcept;
    Referee& operator=(Referee&&) noexcept;
    ~Referee();

    /// Whether a box on this square of floor could never reach a goal.
    [[nodiscard]] bool is_dead(Point square) const;

    /// Judges a position reached from the level by legal moves.
    [[nodiscard]] Deadlock judge(const sokoban::Level& position);

private:
    struct Tables;
    std::unique_ptr<Tables> tables_;
};

} // namespace warren::solver
