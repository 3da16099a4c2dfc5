#pragma once

#include "solver/position.hpp"

namespace warren::solver {

/// Room connectivity: counts the ways between rooms that boxes have shut. Walls come in separate
/// islands, with a way round each. Boxes that join two islands, even corner to corner, shut one.
class Rooms {
public:
    explicit Rooms(const Board& board);

    /// Prepares for the moves of box number `box`.
    void lift(const Position& position, int box);
    /// The count with that box on `s`.
    [[nodiscard]] int count_with(Square s) const;

private:
    /// Squares and islands are numbered together, islands last.
    using Piece = std::uint32_t;
    static constexpr Piece none = UINT32_MAX;

    Piece root(Piece piece);

    const Board* board_;
    std::vector<std::array<Piece, 8>> around_; ///< The pieces round each square.
    std::vector<Piece> parents_;               ///< Union-find; `none` for a square with no box.
    Squares placed_;
    int count_ = 0;
};

} // namespace warren::solver
