#include "cli/commands.hpp"
#include "cli/interactive.hpp"
#include "cli/maze_options.hpp"

namespace warren::cli {

Command maze_command() {
    const auto request = std::make_shared<MazeRequest>();
    const auto run = [=](const Globals& globals) {
        const maze::Recipe recipe = recipe_for(*request, Size{});
        return interact(globals, [&](ui::App& app) { ui::open_maze(app, recipe); });
    };
    return {
        .name = "maze",
        .summary = "Play a new maze",
        .examples = {"warren maze", "warren maze --size 90x45 --difficulty 2 --seed 7"},
        .options = maze_options(*request, "what fits"),
        .run = run,
    };
}

} // namespace warren::cli
