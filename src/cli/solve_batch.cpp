#include "cli/solve_batch.hpp"

namespace warren::cli {

Batch::Batch(std::span<const formats::Entry> entries, solver::Options options, int jobs)
    : entries_(entries), options_(std::move(options)), promises_(entries.size()),
      progress_(entries.size()) {
    for (auto& promise : promises_) answers_.push_back(promise.get_future());
    while (workers_.size() < std::min(entries.size(), static_cast<std::size_t>(jobs)))
        workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

bool Batch::wait(std::size_t index, std::chrono::milliseconds patience) const {
    return answers_[index].wait_for(patience) == std::future_status::ready;
}

solver::Progress Batch::progress(std::size_t index) const {
    const std::scoped_lock lock(progress_mutex_);
    return progress_[index];
}

void Batch::work(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        const std::size_t index = next_++;
        if (index >= entries_.size()) return;
        try {
            promises_[index].set_value(answer(index, stop));
        } catch (...) {
            promises_[index].set_exception(std::current_exception());
        }
    }
}

Answer Batch::answer(std::size_t index, const std::stop_token& stop) {
    if (!entries_[index].playable()) return {};
    solver::Options options = options_;
    options.on_progress = [this, index](const solver::Progress& progress) {
        const std::scoped_lock lock(progress_mutex_);
        progress_[index] = progress;
    };
    const auto start = std::chrono::steady_clock::now();
    solver::Result result = solver::solve(entries_[index].board, options, stop);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return {std::move(result), taken.count()};
}

} // namespace warren::cli
