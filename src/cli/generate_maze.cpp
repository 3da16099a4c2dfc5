#include "cli/commands.hpp"
#include "cli/maze_options.hpp"
#include "cli/output.hpp"
#include "cli/values.hpp"

#include <iostream>

namespace warren::cli {
namespace {

constexpr Size default_size{.rows = 10, .cols = 20};

struct Arguments {
    MazeRequest request;
    Output output;
};

Status generate(const Arguments& arguments) {
    const formats::Writer writer = writer_for(arguments.output, formats::Kind::Maze);
    const maze::Recipe recipe = recipe_for(arguments.request, default_size);
    if (!arguments.request.seed) std::cerr << "seed " << recipe.seed << '\n';
    formats::Collection collection;
    collection.entries.push_back({.kind = formats::Kind::Maze,
                                  .maze = std::make_shared<maze::Maze>(maze::generate(recipe))});
    choose_drawn_solution(arguments.output, collection.entries.front());
    writer.write(std::cout, collection);
    return Status::Yes;
}

} // namespace

Command generate_maze_command() {
    const auto arguments = std::make_shared<Arguments>();
    const auto writers = formats::writers_for(formats::Kind::Maze);
    Options options = maze_options(arguments->request, "20x10");
    for (Option& option :
         output_options(arguments->output, names_of(writers) + " (default: the first)"))
        options.push_back(std::move(option));
    return {
        .name = "generate maze",
        .summary = "Print a new maze",
        .examples = {"warren generate maze --size 30x12 --seed 7 > maze.txt",
                     "warren generate maze --difficulty 1 --format grid"},
        .options = options,
        .run = [=](const Globals&) { return generate(*arguments); },
    };
}

} // namespace warren::cli
