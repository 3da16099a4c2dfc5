#pragma once

#include "ui/screen.hpp"
#include "warren/formats/collection.hpp"

namespace warren::ui {

/// A place in a collection of levels.
struct Playlist {
    std::shared_ptr<const formats::Collection> collection;
    std::size_t index = 0;
    /// Where the collection can be found again, in one line: the name of a built-in file, an
    /// absolute path, or an endless level spelt out.
    std::string source{};
    /// Whether progress is stored. The editor's test play is not.
    bool kept = true;
    /// If set, it is called in place of going to the next level, and replaces the top screen.
    std::function<void(App&)> onward{};

    [[nodiscard]] const formats::Entry& entry() const { return collection->entries.at(index); }
    [[nodiscard]] bool at_end() const { return !onward && index + 1 == collection->entries.size(); }

    /// "Level 3/155: Title"
    [[nodiscard]] std::string title() const;

    /// The level's credits, and next and previous where there is more than one. They wrap round.
    [[nodiscard]] Commands commands(App& app) const;

    /// Replaces the top screen with the level `steps` further on.
    void go(App& app, int steps) const;
};

/// The screen that plays the level, or that says why it cannot be played.
std::unique_ptr<Screen> screen_for(App& app, const Playlist& playlist);

/// Reads a `Playlist::source` again and finds a level in it. Nothing if either is gone.
std::optional<Playlist> find_playlist(App& app, const std::string& source,
                                      const store::LevelId& level);

} // namespace warren::ui
