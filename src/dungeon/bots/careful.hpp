#pragma once

#include "dungeon/field.hpp"
#include "warren/dungeon/bots.hpp"

namespace warren::dungeon {

/// Explores, loots and solves vaults. Near danger it tries every line of play a few turns deep on
/// its own view of the floor, boxes and relics included, and takes the best.
class CarefulBot : public Bot {
public:
    Move choose(const World& view, const std::vector<Relic>& offer) override;

private:
    [[nodiscard]] Field errands(const World& view) const;
    std::optional<Move> work_vault(const World& view);
    [[nodiscard]] int value(const World& world, const Field& field) const;
    [[nodiscard]] int search(const World& world, const Field& field, int depth, Move* best) const;

    int depth_ = 0;
    int hearts_ = 0;
    Grid<int> visits_; ///< Counts against a square, so that no dance goes on for ever.
    std::optional<Point> lair_;
    Route vault_moves_;
};

} // namespace warren::dungeon
