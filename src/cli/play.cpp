#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/interactive.hpp"
#include "warren/core/text.hpp"

#include <algorithm>
#include <limits>

namespace warren::cli {
namespace {

struct Arguments {
    Input input;
    std::optional<int> level;
};

/// Without `--level`, a broken first level does not keep the player from the others.
std::size_t starting_index(const formats::Collection& collection, std::optional<int> level) {
    if (level) return chosen_levels(collection, LevelRange{*level, *level}).first - 1;
    const auto found = std::ranges::find_if(collection.entries, &formats::Entry::playable);
    return found == collection.entries.end() ? 0 : found - collection.entries.begin();
}

/// The file's name stands in for a missing title: the level's if it is alone, or else the file's.
formats::Collection load_titled(const Input& input) {
    formats::Collection collection = load(input);
    const std::string path = input.path.value_or("-");
    std::string& title =
        collection.entries.size() == 1 ? collection.entries.front().title : collection.title;
    if (title.empty() && path != "-") title = printable(path.substr(path.rfind('/') + 1));
    return collection;
}

Status play(const Arguments& arguments, const Globals& globals) {
    const Input& input = arguments.input;
    if (!input.path) {
        if (arguments.level || input.options != formats::ReadOptions{})
            throw UsageError("these options need a FILE; see 'warren --help'");
        return interact(globals);
    }
    const auto collection = std::make_shared<const formats::Collection>(load_titled(input));
    const std::size_t index = starting_index(*collection, arguments.level);
    for (std::size_t i = arguments.level ? index : 0; i <= index; ++i)
        report(input, collection->entries[i]);
    if (!collection->entries[index].playable()) return Status::No;
    return interact(globals, [&](ui::App& app) { ui::open_level(app, collection, index); });
}

} // namespace

Command play_command() {
    const auto arguments = std::make_shared<Arguments>();
    const Options options{
        {"--level", "N", "The level of FILE to start at, counted from 1",
         [=](auto& text) {
             arguments->level = parse_number(text, 1, std::numeric_limits<int>::max());
         }},
    };
    return {
        .summary = "Mazes and Sokoban in a terminal. Opens the title menu, or plays FILE.",
        .examples = {"warren", "warren puzzles.xsb --level 3"},
        .options = input_options(arguments->input, options, false),
        .run = [=](const Globals& globals) { return play(*arguments, globals); },
    };
}

} // namespace warren::cli
