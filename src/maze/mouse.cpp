#include "warren/maze/mouse.hpp"

#include "warren/maze/search.hpp"

namespace warren::maze {

void Mouse::run_to(int steps) {
    while (steps_ < steps && !out() && step()) ++steps_;
}

bool Mouse::step() {
    for (const Direction d : default_order) {
        if (!maze_->is_open(at_ + d) || shunned_.contains(at_ + d)) continue;
        shunned_.insert(at_);
        route_.push_back(d);
        at_ = at_ + d;
        return true;
    }
    if (route_.empty()) return false;
    shunned_.insert(at_);
    at_ = at_ - route_.back();
    route_.pop_back();
    return true;
}

void Mouse::restart() {
    shunned_.erase(at_);
    for (; !route_.empty(); route_.pop_back()) {
        at_ = at_ - route_.back();
        shunned_.erase(at_);
    }
    steps_ = 0;
}

} // namespace warren::maze
