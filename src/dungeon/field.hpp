#pragma once

#include "warren/dungeon/world.hpp"

#include <functional>

namespace warren::dungeon {

/// The cost of getting from each square to the nearest goal.
class Field {
public:
    static constexpr int no_way = 1'000'000;

    /// `cost` is that of entering a square, or `no_way`.
    Field(const std::function<bool(Point)>& is_goal, const std::function<int(Point)>& cost);

    [[nodiscard]] int operator[](Point p) const { return costs_[p]; }
    /// The first step of the cheapest way from `p`, if there is a way and `p` is no goal.
    [[nodiscard]] std::optional<Direction> step_from(Point p) const;

private:
    Grid<int> costs_{floor_size, no_way};
    Grid<Direction> ways_{floor_size};
};

/// Known, open and next to the unknown, outside the vault.
bool is_frontier(const World& view, Point p);

/// An item that walking there would pick up.
bool is_loot(const World& view, Point p);

} // namespace warren::dungeon
