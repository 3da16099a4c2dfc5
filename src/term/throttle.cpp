#include "term/throttle.hpp"

#include <algorithm>

namespace warren::term {

double Throttle::backlog(Time now) const {
    const double seconds = std::chrono::duration<double>(now - counted_).count();
    return std::max(0.0, backlog_ - assumed_rate * seconds);
}

void Throttle::sent(std::size_t bytes, Time now) {
    backlog_ = backlog(now) + static_cast<double>(bytes);
    counted_ = now;
    since_question_ += bytes;
}

bool Throttle::has_room(Time now) const {
    if (answers_ && expects_answer(now) && since_question_ > window) return false;
    return backlog(now) <= allowance;
}

bool Throttle::should_ask(Time now) const {
    if (question_) return answers_ && !expects_answer(now);
    // Early, so that on a fast link the answer is back before any frame has to wait. A steady
    // trickle is checked too, as the link may be slower than assumed.
    return backlog(now) > allowance / 2 || since_question_ > window;
}

void Throttle::asked(Time now) {
    if (question_) answers_ = false;
    question_ = now;
    since_question_ = 0;
}

void Throttle::answered(Time now) {
    if (!question_) return; // Shift and F3 look the same.
    question_.reset();
    answers_ = true;
    backlog_ = std::min(backlog(now), static_cast<double>(since_question_));
    counted_ = now;
}

bool Throttle::expects_answer(Time now) const {
    return question_ && now < *question_ + patience;
}

} // namespace warren::term
