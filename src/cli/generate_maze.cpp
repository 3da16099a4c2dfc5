#include "cli/commands.hpp"
#include "cli/maze_options.hpp"
#include "cli/values.hpp"
#include "warren/formats/write.hpp"

#include <iostream>

namespace warren::cli {
namespace {

constexpr Size default_size{.rows = 10, .cols = 20};

struct Arguments {
    MazeRequest request;
    formats::Writer writer = formats::writers_for(formats::Kind::Maze).front();
};

Status generate(const Arguments& arguments) {
    const maze::Recipe recipe = recipe_for(arguments.request, default_size);
    if (!arguments.request.seed) std::cerr << "seed " << recipe.seed << '\n';
    formats::Collection collection;
    collection.entries.push_back({.kind = formats::Kind::Maze,
                                  .maze = std::make_shared<maze::Maze>(maze::generate(recipe))});
    arguments.writer.write(std::cout, collection);
    return Status::Yes;
}

} // namespace

Command generate_maze_command() {
    const auto arguments = std::make_shared<Arguments>();
    const auto writers = formats::writers_for(formats::Kind::Maze);
    Options options = maze_options(arguments->request, "20x10");
    options.push_back({"--format", "F", names_of(writers) + " (default: the first)",
                       [=](auto& text) { arguments->writer = parse_choice(text, writers); }});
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
