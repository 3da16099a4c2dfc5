#pragma once

namespace warren::ui {

/// The player's preferences.
struct Settings {
    bool ascii = false;
    bool bell = true;
};

} // namespace warren::ui
