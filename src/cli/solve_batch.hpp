#pragma once

#include "cli/solve.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <span>
#include <thread>

namespace warren::cli {

struct Answer {
    solver::Result result;
    double seconds = 0;
};

/// Solves Sokoban levels on threads of its own, starting them in order. Destroying it stops them.
class Batch {
public:
    Batch(std::span<const formats::Entry> entries, solver::Options options, int jobs);

    /// Whether the level's answer came within `patience`.
    [[nodiscard]] bool wait(std::size_t index, std::chrono::milliseconds patience) const;

    /// Hands over the level's answer, once, or throws what the solver threw.
    Answer take(std::size_t index) { return answers_[index].get(); }

    [[nodiscard]] solver::Progress progress(std::size_t index) const;

private:
    void work(const std::stop_token& stop);
    Answer answer(std::size_t index, const std::stop_token& stop);

    std::span<const formats::Entry> entries_;
    solver::Options options_;
    std::vector<std::promise<Answer>> promises_;
    std::vector<std::future<Answer>> answers_;
    std::atomic<std::size_t> next_ = 0;
    mutable std::mutex progress_mutex_;
    std::vector<solver::Progress> progress_;
    std::vector<std::jthread> workers_; ///< Last, so that they end before what they use.
};

} // namespace warren::cli
