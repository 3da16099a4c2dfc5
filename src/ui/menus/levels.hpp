#pragma once

#include "ui/playlist.hpp"

namespace warren::ui {

/// The list of a collection's levels, with the cursor on the first unsolved one.
void open_level_list(App& app, std::string title, Playlist playlist);

} // namespace warren::ui
