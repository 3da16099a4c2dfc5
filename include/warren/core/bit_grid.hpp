#pragma once

#include "warren/core/geometry.hpp"

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace warren {

/// A rectangle of flags, all clear at first. At a bit each, the largest maze takes 50 MB.
class BitGrid {
public:
    BitGrid() = default;
    explicit BitGrid(Size size)
        : size_(size), row_bytes_((static_cast<std::size_t>(size.cols) + 7) / 8),
          bytes_(row_bytes_ * size.rows) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Point p) const { return size_.contains(p); }
    [[nodiscard]] Points points() const { return Points(size_); }

    bool operator[](Point p) const { return ((bytes_[position(p)] >> (p.col & 7)) & 1) != 0; }

    /// The flag at `p`; clear when `p` is off the grid.
    [[nodiscard]] bool get(Point p) const { return contains(p) && (*this)[p]; }

    void set(Point p, bool value = true) {
        std::uint8_t& byte = bytes_[position(p)];
        const unsigned bit = 1U << (p.col & 7);
        byte = static_cast<std::uint8_t>(value ? byte | bit : byte & ~bit);
    }

    /// One row for bulk work: column `c` is bit `c % 8` of byte `c / 8`. Spare bits stay clear.
    [[nodiscard]] std::span<std::uint8_t> row(int r) {
        return std::span(bytes_).subspan(row_bytes_ * r, row_bytes_);
    }
    [[nodiscard]] std::span<const std::uint8_t> row(int r) const {
        return std::span(bytes_).subspan(row_bytes_ * r, row_bytes_);
    }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    [[nodiscard]] std::size_t position(Point p) const {
        assert(contains(p));
        return row_bytes_ * p.row + (p.col >> 3);
    }

    Size size_;
    std::size_t row_bytes_ = 0;
    std::vector<std::uint8_t> bytes_;
};

} // namespace warren
