#pragma once

#include "formats/source.hpp"

/// A reader gives nothing when the text is not in its format, and throws `ReadError` when it is
/// but cannot be read. Each has a file of its own and a row in the table of `read.cpp`.
namespace warren::formats {

using Reader = std::optional<Collection> (*)(const Source&, const ReadOptions&);

std::optional<Collection> read_xsb(const Source& source, const ReadOptions& options);
std::optional<Collection> read_codes(const Source& source, const ReadOptions& options);
std::optional<Collection> read_moving_ai(const Source& source, const ReadOptions& options);
std::optional<Collection> read_drawing(const Source& source, const ReadOptions& options);
std::optional<Collection> read_masks(const Source& source, const ReadOptions& options);
std::optional<Collection> read_grid(const Source& source, const ReadOptions& options);
std::optional<Collection> read_ascii(const Source& source, const ReadOptions& options);

} // namespace warren::formats
