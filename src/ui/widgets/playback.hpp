#pragma once

#include "ui/widgets/pacer.hpp"

namespace warren::ui {

/// Plays out a route at a speed that the player controls.
class Playback {
public:
    /// `play` makes one move in the game.
    Playback(Clock::time_point now, Route route, std::function<void(Direction)> play);

    /// Makes the moves that have fallen due.
    void update(Clock::time_point now) { advance(pacer_.due(now)); }

    [[nodiscard]] bool finished() const { return made_ == route_.size(); }
    [[nodiscard]] bool running() const { return pacer_.running() && !finished(); }

    /// "move 3 of 40, paused"
    [[nodiscard]] std::string state() const;

    /// The pacer's keys, skip and stop. The owner drops the playback once it is `finished`.
    Commands commands();

private:
    void advance(std::size_t moves);

    Route route_;
    std::size_t made_ = 0;
    std::function<void(Direction)> play_;
    Pacer pacer_;
};

} // namespace warren::ui
