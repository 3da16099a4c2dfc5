#pragma once

#include "store/rows.hpp"

#include <filesystem>

/// A game must be able to exit while another process holds the lock, and still lose nothing. So it
/// parks its changes in a small store of their own, for whoever next gets the lock to take in.
namespace warren::store {

/// Returns the new file, which appears whole or not at all.
std::filesystem::path park(const std::filesystem::path& folder, const std::string& player,
                           const Changes& changes);

std::vector<std::filesystem::path> parked_files(const std::filesystem::path& folder);

/// Each player's changes. Nothing if the file cannot be read; a damaged one is renamed.
std::optional<std::map<std::string, Changes>> read_parked(const std::filesystem::path& file);

} // namespace warren::store
