#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace warren::ui {

/// What one search for a hint may spend. A host of many players can lower these.
struct SolverLimits {
    std::chrono::seconds time{30};
    std::size_t memory = std::size_t{256} << 20;
    std::optional<std::uint64_t> positions = std::nullopt;
};

/// The player's preferences.
struct Settings {
    bool ascii = false;
    bool bell = true;
    bool warnings = true; ///< Say so when a push loses a Sokoban level.
    bool mouse = false;
    SolverLimits solver{};
    int editor_side = 500; ///< The most squares along a side of a level in the editor.
    /// Where the store and the player's own levels are. With none, nothing is kept.
    std::string data_folder{};
};

} // namespace warren::ui
