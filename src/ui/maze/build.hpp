#pragma once

#include "ui/maze/play.hpp"

namespace warren::ui {

/// Generates a maze in the background, shows it being made if that was asked for, and then
/// gives way to the game.
class MazeBuild : public Screen {
public:
    MazeBuild(App& app, const MazeOrder& order);

    void update() override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool animating() const override { return show_ && show_->pacer.running(); }

private:
    struct Built {
        std::shared_ptr<const maze::Maze> maze;
        maze::Trace trace;
    };
    struct Show {
        Built built; ///< Its trace's first picture is flipped in place.
        Pacer pacer;
        std::size_t done = 0;
    };

    Commands commands() override;
    void advance(std::size_t steps);

    MazeOrder order_;
    Task<Built> task_;
    std::optional<Show> show_;
};

/// The screen that plays the maze, or that builds it first.
std::unique_ptr<Screen> screen_for(App& app, const MazeOrder& order);

} // namespace warren::ui
