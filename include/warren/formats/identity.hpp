#pragma once

#include "warren/formats/collection.hpp"

namespace warren::formats {

/// A name for a level that depends on nothing but what can be played: not on its title, format,
/// indentation or decoration. Stores keep these, so they must never change.
std::string identity(const Entry& entry);

} // namespace warren::formats
