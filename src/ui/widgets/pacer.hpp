#pragma once

#include "ui/screen.hpp"

namespace warren::ui {

/// The speed of an animation. It counts steps from the clock, so late frames are dropped rather
/// than queued.
class Pacer {
public:
    Pacer(Clock::time_point now, double steps_per_second) : last_(now), rate_(steps_per_second) {}

    /// The steps that have fallen due since the last call.
    std::size_t due(Clock::time_point now);

    void pause() { paused_ = true; }
    [[nodiscard]] bool running() const { return !paused_; }

    /// "paused", or the speed.
    [[nodiscard]] std::string state() const;

    /// Pause, step, faster and slower. `step` plays one step.
    Commands commands(const std::function<void()>& step);

private:
    Clock::time_point last_;
    double rate_;
    double owed_ = 0;
    bool paused_ = false;
};

} // namespace warren::ui
