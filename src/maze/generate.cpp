#include "warren/maze/generate.hpp"

#include "maze/cells.hpp"

#include <stdexcept>

namespace warren::maze {

// Each has its own file in algorithms/.
void carve_division(Cells& cells, Rng& rng);
void carve_backtracker(Cells& cells, Rng& rng);
void carve_prim(Cells& cells, Rng& rng);
void carve_kruskal(Cells& cells, Rng& rng);
void carve_wilson(Cells& cells, Rng& rng);
void carve_eller(Cells& cells, Rng& rng);
void carve_hunt_and_kill(Cells& cells, Rng& rng);

namespace {

constexpr std::array table{
    Algorithm{"division", "Recursive division", "rooms within rooms", carve_division},
    Algorithm{"backtracker", "Backtracker", "long winding corridors", carve_backtracker},
    Algorithm{"prim", "Prim", "a fork at every turn", carve_prim},
    Algorithm{"kruskal", "Kruskal", "many short dead ends", carve_kruskal},
    Algorithm{"wilson", "Wilson", "any maze as likely as another", carve_wilson},
    Algorithm{"eller", "Eller", "woven a row at a time", carve_eller},
    Algorithm{"hunt-and-kill", "Hunt-and-kill", "long passages, few forks", carve_hunt_and_kill},
};

} // namespace

std::span<const Algorithm> algorithms() {
    return table;
}

const Algorithm* find_algorithm(std::string_view name) {
    for (const Algorithm& algorithm : table)
        if (algorithm.name == name) return &algorithm;
    return nullptr;
}

const Algorithm& algorithm_for(int difficulty) {
    return table.at(difficulty - 1);
}

Maze generate(const Recipe& recipe, Trace* trace) {
    for (const int side : {recipe.cells.rows, recipe.cells.cols})
        if (side < min_cells || side > max_cells)
            throw std::invalid_argument("a maze has " + std::to_string(min_cells) + " to " +
                                        std::to_string(max_cells) + " cells a side");
    Cells cells(recipe.cells, trace);
    Rng rng(recipe.seed);
    recipe.algorithm->carve(cells, rng);
    if (recipe.braid > 0) braid(cells, rng, recipe.braid);
    return cells.finish();
}

} // namespace warren::maze
