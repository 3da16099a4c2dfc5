#pragma once

#include "warren/store/store.hpp"

#include <map>

namespace warren::store {

/// A value and when it was given, in microseconds since 1970.
template <class Value>
struct Stamped {
    Value value;
    std::int64_t stamp = 0;
};

/// What one player has done that the file may not have yet.
struct Changes {
    std::map<LevelId, Bests> bests;
    std::map<std::string, Stamped<std::optional<SavedGame>>> games; ///< Empty once forgotten.
    std::map<std::string, Stamped<std::string>> settings;

    void record(const LevelId& level, const Bests& more);
    /// Adds changes that were made after these.
    void add(Changes later);

    [[nodiscard]] bool empty() const { return bests.empty() && games.empty() && settings.empty(); }
    /// Whether an empty store would still be empty after these.
    [[nodiscard]] bool only_forgets() const;
};

/// The better of the two on each measure.
Bests better(const Bests& a, const Bests& b);

} // namespace warren::store
