#pragma once

#include "ui/playlist.hpp"

namespace warren::ui {

/// The endless level that a `Playlist::source` names, if it names one.
std::optional<Playlist> endless_playlist(const std::string& source);

/// The endless level that the player reached last.
std::optional<Playlist> current_endless(App& app);

/// Goes on where the player stopped, or begins a new run.
void open_endless(App& app);

} // namespace warren::ui
