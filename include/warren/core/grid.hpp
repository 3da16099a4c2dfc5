#pragma once

#include "warren/core/geometry.hpp"

#include <cassert>
#include <span>
#include <vector>

namespace warren {

/// A rectangle of values, row after row. For flags use `BitGrid`.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& fill = T{}) : size_(size), values_(size.area(), fill) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Point p) const { return size_.contains(p); }
    [[nodiscard]] Points points() const { return Points(size_); }

    T& operator[](Point p) { return values_[position(p)]; }
    const T& operator[](Point p) const { return values_[position(p)]; }

    /// The value at `p`, or `beyond` when `p` is off the grid.
    [[nodiscard]] T get(Point p, const T& beyond) const {
        return contains(p) ? (*this)[p] : beyond;
    }

    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    [[nodiscard]] std::size_t position(Point p) const {
        assert(contains(p));
        return static_cast<std::size_t>(p.row) * size_.cols + p.col;
    }

    Size size_;
    std::vector<T> values_;
};

} // namespace warren
