#pragma once

#include "formats/source.hpp"

#include <iosfwd>

/// SLC, the XML format of Sokoban collections.
namespace warren::formats {

std::optional<Collection> read_slc(const Source& source, const ReadOptions& options);

/// The format has no place for solutions.
void write_slc(std::ostream& out, const Collection& collection);

} // namespace warren::formats
