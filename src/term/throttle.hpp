#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace warren::term {

/// Decides when the next of a stream of frames may go, so that none queue up on a slow link.
///
/// The queue is in sshd or the network, where we cannot see it. So we assume a slow link, and ask
/// the terminal where its cursor is: an answer proves that all before the question has arrived.
class Throttle {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Bytes a second that any link is taken to carry.
    static constexpr double assumed_rate = 1500;
    /// A frame may join a queue of this many bytes.
    static constexpr double allowance = 400;
    /// The most bytes to send after a question that is still open, on a link slower than assumed.
    static constexpr std::size_t window = 1500;
    /// After this long, no answer is coming.
    static constexpr std::chrono::seconds patience{5};

    void sent(std::size_t bytes, Time now);
    [[nodiscard]] bool has_room(Time now) const;

    /// Whether to ask now. A terminal that never answers is asked only once.
    [[nodiscard]] bool should_ask(Time now) const;
    void asked(Time now);
    void answered(Time now);

    /// Whether an answer may be on its way.
    [[nodiscard]] bool expects_answer(Time now) const;
    /// Whether the terminal answered the last question before any open one.
    [[nodiscard]] bool answers() const { return answers_; }

private:
    [[nodiscard]] double backlog(Time now) const;

    double backlog_ = 0; ///< As it stood at `counted_`.
    Time counted_;
    std::optional<Time> question_; ///< When the open one was asked.
    std::size_t since_question_ = 0;
    bool answers_ = false;
};

} // namespace warren::term
