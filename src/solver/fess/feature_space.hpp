#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <queue>

namespace warren::solver {

/// Waiting work, sorted into cells by the features of its position. The cells take turns, so a
/// kind of position that looks good but leads nowhere cannot starve the rest.
template <class Item>
class FeatureSpace {
public:
    using Cell = std::uint64_t;

    void push(Cell cell, const Item& item) {
        cells_[cell].push(item);
        ++size_;
    }

    /// The greatest item of the next cell.
    std::optional<Item> pop() {
        if (cells_.empty()) return std::nullopt;
        auto cell = cells_.upper_bound(last_);
        if (cell == cells_.end()) cell = cells_.begin();
        last_ = cell->first;
        const Item item = cell->second.top();
        cell->second.pop();
        --size_;
        if (cell->second.empty()) cells_.erase(cell);
        return item;
    }

    [[nodiscard]] std::size_t bytes() const { return 2 * size_ * sizeof(Item); }

private:
    std::map<Cell, std::priority_queue<Item>> cells_;
    Cell last_ = 0;
    std::size_t size_ = 0;
};

} // namespace warren::solver
