#pragma once

#include "warren/ui/app.hpp"

namespace warren::ui {

/// The editor, on a new level. It first offers any draft that was left unsaved.
void open_editor(App& app);

/// Reads level `index` (from 0) of a file now, and gives what opens the editor on it. One past the
/// last level is a new one, as is a file that does not exist. Throws `formats::ReadError`.
std::function<void(App&)> editor_for(const Settings& settings, const std::string& path,
                                     std::size_t index);

} // namespace warren::ui
