#pragma once

#include "ui/playlist.hpp"

namespace warren::ui {

/// Opens a page with the credits, notes and warnings of a level, and those of its file.
void show_info(App& app, const Playlist& playlist);

} // namespace warren::ui
