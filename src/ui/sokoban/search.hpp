#pragma once

#include "ui/task.hpp"
#include "warren/solver/solve.hpp"
#include "warren/ui/app.hpp"

namespace warren::ui {

/// One run of the solver in the background. Destroying it cancels the run without waiting, and
/// the app is never woken afterwards.
class SokobanSearch {
public:
    SokobanSearch(App& app, sokoban::Level position);
    SokobanSearch(const SokobanSearch&) = delete;
    SokobanSearch& operator=(const SokobanSearch&) = delete;
    ~SokobanSearch();

    /// The result, once, when it is ready.
    std::optional<solver::Result> take() { return task_.take(); }

    /// A sentence on how far it has got.
    [[nodiscard]] std::string progress() const;

private:
    /// Shared with the solver's thread, which may outlive the search.
    struct Meter {
        std::mutex mutex;
        solver::Progress progress;
        std::function<void()> wake;
    };

    App* app_;
    Clock::time_point began_;
    std::shared_ptr<Meter> meter_ = std::make_shared<Meter>();
    Task<solver::Result> task_;
};

} // namespace warren::ui
