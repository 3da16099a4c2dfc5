#pragma once

#include "cli/json.hpp"
#include "warren/maze/stats.hpp"

namespace warren::cli {

/// `12 dead ends, 11 junctions, solution of 40 moves`
std::string describe(const maze::Stats& stats);

/// Adds `dead_ends`, `junctions` and, if there is a way out, `solution_length`.
void add_fields(JsonObject& object, const maze::Stats& stats);

} // namespace warren::cli
