#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/json.hpp"
#include "warren/formats/write.hpp"
#include "warren/maze/search.hpp"

#include <chrono>
#include <iostream>

namespace warren::cli {
namespace {

struct NamedMethod {
    std::string_view name;
    maze::Method method;
};

constexpr std::array<NamedMethod, 2> methods{{
    {"dfs", maze::Method::DepthFirst},
    {"shortest", maze::Method::Shortest},
}};

struct Arguments {
    Input input;
    std::optional<LevelRange> levels;
    maze::Method method = maze::Method::DepthFirst;
    maze::Order order = maze::default_order;
    bool json = false;
};

maze::Order parse_order(const std::string& text) {
    if (const auto order = maze::parse_order(text)) return *order;
    throw UsageError("expected each of the letters D, R, L and U once, not '" + text + "'");
}

JsonObject result(int level, const std::string& status, const std::string& lurd, double seconds) {
    return {{"level", static_cast<long long>(level)},
            {"status", status},
            {"solution", lurd},
            {"moves", static_cast<long long>(lurd.size())},
            {"seconds", seconds}};
}

bool solve_maze(const Arguments& arguments, const formats::Entry& entry, int level) {
    const auto start = std::chrono::steady_clock::now();
    const auto [marks, route] =
        maze::solve(*entry.maze, entry.maze->start, arguments.method, arguments.order);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (arguments.json)
        print_json(result(level, route ? "solved" : "unsolvable", route ? letters(*route) : "",
                          taken.count()));
    else
        formats::write_marks(std::cout, marks);
    if (!route) report(arguments.input, entry.place, "there is no way out");
    return route.has_value();
}

bool solve_level(const Arguments& arguments, const formats::Entry& entry, int level) {
    if (entry.kind != formats::Kind::Maze)
        throw UsageError("solve takes a maze, and this file holds Sokoban levels");
    report(arguments.input, entry);
    if (entry.playable()) return solve_maze(arguments, entry, level);
    if (arguments.json) print_json(result(level, "invalid", "", 0));
    return false;
}

Status solve(const Arguments& arguments) {
    const formats::Collection collection = load(arguments.input);
    const LevelRange levels = chosen_levels(collection, arguments.levels);
    Status status = Status::Yes;
    for (int level = levels.first; level <= levels.last; ++level)
        if (!solve_level(arguments, collection.entries[level - 1], level)) status = Status::No;
    return status;
}

} // namespace

Command solve_command() {
    const auto arguments = std::make_shared<Arguments>();
    const Options options{
        levels_option(arguments->levels),
        {"--method", "dfs|shortest", "Depth-first with its dead ends (default), or shortest",
         [=](auto& text) { arguments->method = parse_choice(text, methods).method; }},
        {"--order", "DRLU", "The order in which dfs tries the four ways",
         [=](auto& text) { arguments->order = parse_order(text); }},
        json_option(arguments->json),
    };
    return {
        .name = "solve",
        .summary = "Print a maze with its route (2) and dead ends (3)",
        .examples = {"warren solve maze.txt --order RDLU",
                     "warren generate maze | warren solve - --method shortest --json"},
        .options = input_options(arguments->input, options),
        .run = [=](const Globals&) { return solve(*arguments); },
    };
}

} // namespace warren::cli
