#pragma once

#include "warren/formats/collection.hpp"
#include "warren/maze/generate.hpp"
#include "warren/ui/app.hpp"

/// The ways into the interface. Each opens a screen on top of those that are open.
namespace warren::ui {

void open_title(App& app);

/// A generated maze. With no size in the recipe, it is the largest that fits the terminal.
void open_maze(App& app, maze::Recipe recipe);

/// Level `index` (from 0) of a collection. `source` is the absolute path of its file, if any.
void open_level(App& app, std::shared_ptr<const formats::Collection> collection, std::size_t index,
                std::string source = {});

/// Where to go on in a collection: the level played last if it is here, else the first unsolved.
std::size_t level_to_resume(App& app, const formats::Collection& collection);

/// The file's name stands in for a missing title: the level's if it is alone, or else the file's.
void title_after_file(formats::Collection& collection, const std::string& path);

/// The browser of collections.
void open_sokoban(App& app);

/// The browser, on the folder at an absolute path.
void open_folder(App& app, const std::string& folder);

/// The dungeon's menu, and on top of it the run in progress, or else a new one. If the run in
/// progress is not of the `seed` asked for, the player is asked before it is given up.
void open_dungeon(App& app, std::optional<Seed> seed = std::nullopt);
/// Likewise for today's dungeon.
void open_daily_dungeon(App& app);
void open_dungeon_menu(App& app);

} // namespace warren::ui
