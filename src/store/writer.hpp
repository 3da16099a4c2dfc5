#pragma once

#include "store/file.hpp"

#include <chrono>
#include <condition_variable>
#include <thread>

namespace warren::store {

/// Holds changes until a thread, started by the first of them, has put them in the file. What
/// cannot be written stays here and is tried again with the next change, never on a timer.
class Writer {
public:
    using Clock = std::chrono::steady_clock;

    Writer(const Store::Options& options, Notices& notices);
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer();

    /// Queues changes, to be written within `delay`.
    void add(Changes changes, Clock::duration delay = {});
    /// Shows `look` all that is unwritten, older changes first.
    void inspect(const std::function<void(const Changes&)>& look);
    bool flush();

private:
    enum class Outcome : std::uint8_t { Written, Parked, Failed };

    void schedule(Clock::duration delay);
    void run();
    Outcome write();
    bool write_patiently();

    std::string folder_;
    std::string player_;
    File file_;
    std::filesystem::path parked_;

    std::mutex mutex_;
    std::condition_variable changed_;
    Changes waiting_;
    Changes writing_; ///< The thread reads this without the lock, and alone changes it.
    std::optional<Clock::time_point> due_;
    std::optional<Clock::time_point> closed_;
    Outcome outcome_ = Outcome::Written;
    std::thread thread_;
};

} // namespace warren::store
