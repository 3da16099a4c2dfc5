#pragma once

#include "formats/source.hpp"

namespace warren::formats {

/// Where a grid of characters lies among the prose, banners and margins of a file.
struct Outline {
    Block block;
    std::u32string walls;
    std::vector<std::string_view> rows; ///< Parts of the text, without their margins.
    bool dotted = false;                ///< Its floor is drawn with dots.
    bool loose_indent = false;          ///< Blanks on its left were kept that may be a margin.
};

/// Nothing when no line has a wall. Throws `ReadError` when the rows do not hold together.
std::optional<Outline> find_outline(const Source& source, const ReadOptions& options);

} // namespace warren::formats
