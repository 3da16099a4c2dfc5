#pragma once

#include "formats/source.hpp"

/// What mail, chat and source code put around the rows of a level. Every view here is a part of
/// `Source::text`, so it knows its own place.
namespace warren::formats {

/// The line in which `part` of the text begins, and its place.
std::size_t line_of(const Source& source, std::string_view part);
Place place_of(const Source& source, std::string_view part);

/// `line` without the `>` marks that quote it, or the string literal that holds it.
std::string_view unwrapped(std::string_view line);

/// The lines of `block` without the wrapping and the tabs that they share. A mark on only some of
/// them stays, since it may be a tile.
std::vector<std::string_view> unwrapped_rows(const Source& source, Block block);

/// `block` with the code fences and brackets that adjoin it, which are no title and no note.
Block with_brackets(const Source& source, Block block);

} // namespace warren::formats
