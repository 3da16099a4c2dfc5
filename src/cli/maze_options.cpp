#include "cli/maze_options.hpp"

#include "cli/values.hpp"

namespace warren::cli {
namespace {

void choose(MazeRequest& request, const maze::Algorithm& algorithm) {
    if (request.algorithm != nullptr)
        throw UsageError("give --difficulty or --algorithm, not both");
    request.algorithm = &algorithm;
}

} // namespace

Options maze_options(MazeRequest& request, std::string_view size_default) {
    return {
        {"--size", "WxH", "Width and height in cells (default: " + std::string(size_default) + ")",
         [&](auto& text) { request.size = parse_size(text, maze::min_cells, maze::max_cells); }},
        {"--difficulty", "1|2|3", "How hard (default: 3)",
         [&](auto& text) { choose(request, maze::algorithm_for(parse_number(text, 1, 3))); }},
        {"--algorithm", "NAME", names_of(maze::algorithms()),
         [&](auto& text) { choose(request, parse_choice(text, maze::algorithms())); }},
        {"--braid", "PERCENT", "Open this share of the dead ends into loops (default: 0)",
         [&](auto& text) { request.braid = parse_number(text, 0, 100); }},
        {"--seed", "N", "The same seed gives the same maze (default: a new one)",
         [&](auto& text) { request.seed = parse_seed(text); }},
    };
}

maze::Recipe recipe_for(const MazeRequest& request, Size default_size) {
    maze::Recipe recipe{.cells = request.size.value_or(default_size),
                        .seed = request.seed ? *request.seed : fresh_seed(),
                        .braid = request.braid};
    if (request.algorithm != nullptr) recipe.algorithm = request.algorithm;
    return recipe;
}

} // namespace warren::cli
