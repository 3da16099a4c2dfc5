#pragma once

#include "warren/core/bit_grid.hpp"

#include <array>
#include <cstring>
#include <string>

namespace warren::formats {

/// Spells the rows of a `BitGrid` eight tiles at a time. A tile takes `Width` characters: its own,
/// then blanks.
template <std::size_t Width>
class BitText {
public:
    constexpr BitText(char clear, char set) {
        for (std::size_t byte = 0; byte < table_.size(); ++byte) {
            table_[byte].fill(' ');
            for (std::size_t bit = 0; bit < 8; ++bit)
                table_[byte][bit * Width] = ((byte >> bit) & 1) != 0 ? set : clear;
        }
    }

    /// Replaces `line` with one row and its line feed.
    void spell(const BitGrid& grid, int row, std::string& line) const {
        const auto bytes = grid.row(row);
        line.resize(bytes.size() * 8 * Width);
        char* out = line.data();
        for (const std::uint8_t byte : bytes) {
            std::memcpy(out, table_[byte].data(), 8 * Width);
            out += 8 * Width;
        }
        if (!bytes.empty()) line.resize((grid.size().cols - 1) * Width + 1);
        line += '\n';
    }

private:
    std::array<std::array<char, 8 * Width>, 256> table_{};
};

} // namespace warren::formats
