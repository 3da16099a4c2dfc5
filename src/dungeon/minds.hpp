#pragma once

#include "warren/dungeon/world.hpp"

namespace warren::dungeon {

/// Steps from the player to each square near them, round walls and boxes.
class Nearness {
public:
    static constexpr int far = 12;

    explicit Nearness(const World& world);
    [[nodiscard]] int operator[](Point p) const { return far - closeness_[p.row][p.col]; }

private:
    std::array<std::array<std::uint8_t, floor_size.cols>, floor_size.rows> closeness_{};
};

/// The step that a monster's mind chooses, if any. Rats leave their marks on the world.
std::optional<Direction> next_step(World& world, const Monster& monster, const Nearness& nearness);

} // namespace warren::dungeon
