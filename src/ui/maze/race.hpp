#pragma once

#include "ui/widgets/text.hpp"
#include "warren/maze/mouse.hpp"

namespace warren::ui {

/// The mouse, kept in step with the player. Where it is follows from the steps of each try alone,
/// so a saved game holds nothing about it.
class MazeRace {
public:
    explicit MazeRace(const maze::Maze& maze) : maze_(&maze), mouse_(maze) {}

    /// `walked` has the player's steps in each try, the present one last.
    void follow(std::span<const int> walked);

    [[nodiscard]] Point mouse() const { return mouse_.at(); }
    /// How the race stands, for the message line.
    [[nodiscard]] Line standing(Charset charset) const;
    /// Who won, once the player is out.
    [[nodiscard]] Line verdict() const;

private:
    const maze::Maze* maze_;
    maze::Mouse mouse_;
    std::size_t tries_ = 1;
    int walked_ = 0;
};

} // namespace warren::ui
