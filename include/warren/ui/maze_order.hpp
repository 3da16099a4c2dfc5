#pragma once

#include "warren/maze/generate.hpp"

namespace warren::ui {

class App;

/// A maze to generate and how to play it: what the new-maze form asks for.
struct MazeOrder {
    maze::Recipe recipe;
    bool fog = false;
    bool race = false;
    bool animated = false;
};

/// With no size in the recipe, the maze is the largest that fits the terminal.
void open_maze(App& app, MazeOrder order);

} // namespace warren::ui
