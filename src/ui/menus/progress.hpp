#pragma once

#include "warren/formats/collection.hpp"
#include "warren/store/store.hpp"

/// What the store knows about the levels of a collection.
namespace warren::ui {

/// Nothing for a level that has not been won.
std::optional<store::Bests> bests_of(store::Store& store, const formats::Entry& entry);

/// The number in a `Par: N` line of the notes.
std::optional<int> par_of(const formats::Entry& entry);

/// The first level that can be played and has not been won, looking from `from` and wrapping
/// round. When there is none, the first that can be played.
std::size_t first_unsolved(store::Store& store, const formats::Collection& collection,
                           std::size_t from = 0);

std::optional<std::size_t> index_of(const formats::Collection& collection,
                                    const store::LevelId& level);

/// "3 of 10 solved", or "10 levels" while there are none or too many to look up.
std::string tally(store::Store& store, const formats::Collection& collection);

} // namespace warren::ui
