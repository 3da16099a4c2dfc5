#pragma once

#include "formats/maze/ends.hpp"

namespace warren::formats {

/// The 2s and 3s of a digit grid, which are the marks of our solver only if they form one trail.
class Trail {
public:
    void add(Size size, Point p, bool on_route);
    [[nodiscard]] bool empty() const { return count_ == 0; }

    /// Offers `draft` the ends of the route. Throws `ReadError` when no solver left these marks.
    void settle(MazeDraft& draft);

private:
    [[nodiscard]] bool is_connected();

    BitGrid marked_;
    BitGrid route_;
    Point last_;
    std::size_t count_ = 0;
    std::size_t route_count_ = 0;
};

} // namespace warren::formats
