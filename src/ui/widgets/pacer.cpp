#include "ui/widgets/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace warren::ui {

std::size_t Pacer::due(Clock::time_point now) {
    // After a long gap (a help screen, Ctrl-Z) go on from where the picture stood.
    constexpr double longest_gap = 0.5;
    const double seconds = std::chrono::duration<double>(now - last_).count();
    last_ = now;
    if (paused_) return 0;
    owed_ += rate_ * std::min(seconds, longest_gap);
    const double steps = std::floor(owed_);
    owed_ -= steps;
    return static_cast<std::size_t>(steps);
}

std::string Pacer::state() const {
    return paused_ ? "paused" : std::to_string(std::lround(rate_)) + " steps a second";
}

Commands Pacer::commands(const std::function<void()>& step) {
    const auto scale = [this](double factor) {
        return [this, factor] { rate_ = std::clamp(rate_ * factor, 1.0, 2e6); };
    };
    return {
        {Action::Pause, paused_ ? "play" : "pause", "pause or go on",
         [this] { paused_ = !paused_; }},
        {Action::Step, "step", "pause and take one step",
         [this, step] {
             paused_ = true;
             step();
         }},
        {Action::Faster, "faster", "double the speed", scale(2)},
        {Action::Slower, "slower", "halve the speed", scale(0.5)},
    };
}

} // namespace warren::ui
