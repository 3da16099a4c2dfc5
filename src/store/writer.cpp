#include "store/writer.hpp"

#include "store/parked.hpp"

#include <csignal>
#include <utility>

namespace warren::store {
namespace {

using namespace std::chrono_literals;

/// How long to wait for another process's lock before parking the changes.
constexpr auto patience = 400ms;

/// Signals belong to the main thread. This also turns SIGXFSZ into a failed write.
void block_signals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

} // namespace

Writer::Writer(const Store::Options& options, Notices& notices)
    : folder_(options.folder), player_(options.player), file_(options, notices) {}

Writer::~Writer() {
    {
        const std::scoped_lock lock(mutex_);
        closed_ = Clock::now();
        schedule({});
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Writer::add(Changes changes, Clock::duration delay) {
    const std::scoped_lock lock(mutex_);
    waiting_.add(std::move(changes));
    schedule(delay);
}

void Writer::inspect(const std::function<void(const Changes&)>& look) {
    const std::scoped_lock lock(mutex_);
    look(writing_);
    look(waiting_);
}

bool Writer::flush() {
    std::unique_lock lock(mutex_);
    schedule({});
    changed_.wait(lock, [&] { return !due_ && writing_.empty(); });
    return outcome_ != Outcome::Failed;
}

/// A later change never puts a write off, so a held key cannot keep a game from being saved.
void Writer::schedule(Clock::duration delay) {
    const Clock::time_point due = Clock::now() + delay;
    if (folder_.empty() || waiting_.empty() || (due_ && *due_ <= due)) return;
    try {
        if (!thread_.joinable()) thread_ = std::thread([this] { run(); });
    } catch (const std::system_error& error) {
        outcome_ = Outcome::Failed;
        file_.complain("saved", error);
        return;
    }
    due_ = due;
    changed_.notify_all();
}

void Writer::run() {
    block_signals();
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return due_ || closed_; });
        if (!due_) return;
        if (const Clock::time_point due = *due_; Clock::now() < due) {
            changed_.wait_until(lock, due);
            continue;
        }
        due_.reset();
        writing_ = std::exchange(waiting_, {});
        lock.unlock();
        const Outcome outcome = write();
        lock.lock();
        outcome_ = outcome;
        if (outcome != Outcome::Written) {
            writing_.add(std::move(waiting_));
            waiting_ = std::move(writing_);
        }
        writing_ = {};
        changed_.notify_all();
    }
}

Writer::Outcome Writer::write() {
    try {
        const bool written = write_patiently();
        // Either way, all that was parked before is now somewhere else too.
        const auto older = std::exchange(parked_, written ? "" : park(folder_, player_, writing_));
        if (!older.empty()) std::filesystem::remove(older);
        return written ? Outcome::Written : Outcome::Parked;
    } catch (const std::exception& error) {
        file_.complain("saved", error);
        return Outcome::Failed;
    }
}

bool Writer::write_patiently() {
    const Clock::time_point start = Clock::now();
    while (true) {
        try {
            file_.write(writing_);
            if (!writing_.bests.empty() || !writing_.scores.empty()) file_.sync();
            return true;
        } catch (const Error& error) {
            if (error.fault() != Fault::Busy) throw;
        }
        std::unique_lock lock(mutex_);
        if (Clock::now() > std::min(start, closed_.value_or(start)) + patience) return false;
        changed_.wait_for(lock, 2ms);
    }
}

} // namespace warren::store
