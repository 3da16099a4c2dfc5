#include "formats/maze/trail.hpp"

#include <queue>

namespace warren::formats {
namespace {

std::array<Point, 4> around(Point p) {
    return {{{p.row - 1, p.col}, {p.row + 1, p.col}, {p.row, p.col - 1}, {p.row, p.col + 1}}};
}

} // namespace

void Trail::add(Size size, Point p, bool on_route) {
    if (count_++ == 0) marked_ = route_ = BitGrid(size);
    marked_.set(p);
    route_.set(p, on_route);
    route_count_ += on_route ? 1 : 0;
    last_ = p;
}

bool Trail::is_connected() {
    std::size_t reached = 0;
    std::queue<Point> queue({last_});
    marked_.set(last_, false);
    for (; !queue.empty(); queue.pop(), ++reached)
        for (const Point next : around(queue.front())) {
            if (!marked_.get(next)) continue;
            marked_.set(next, false);
            queue.push(next);
        }
    return reached == count_;
}

void Trail::settle(MazeDraft& draft) {
    if (empty()) return;
    if (count_ == 1 || route_count_ == 1 || !is_connected())
        throw ReadError(draft.place,
                        "2 and 3 could be the ends or a solver's marks, and either 0 "
                        "or 1 the wall; say which, as in --legend wall=1,start=2,exit=3");
    std::vector<Point> tips;
    const auto on_route = [&](Point p) { return route_.get(p); };
    for (const Point p : route_.points())
        if (route_[p] && tips.size() < 3 && std::ranges::count_if(around(p), on_route) == 1)
            tips.push_back(p);
    if (tips.size() == 2) draft.route_ends = std::move(tips);
}

} // namespace warren::formats
