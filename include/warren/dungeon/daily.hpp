#pragma once

#include "warren/core/rng.hpp"

#include <chrono>
#include <string>
#include <string_view>

namespace warren::dungeon {

/// YYYY-MM-DD, so that a day begins at the same moment for everyone.
std::string utc_date(std::chrono::system_clock::time_point time);

/// The seed that all who play on `date` share.
Seed daily_seed(std::string_view date);

} // namespace warren::dungeon
