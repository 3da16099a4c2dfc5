#pragma once

#include "warren/ui/app.hpp"

namespace warren::ui {

/// The editor, on a new level. It first offers any draft that was left unsaved.
void open_editor(App& app);

} // namespace warren::ui
