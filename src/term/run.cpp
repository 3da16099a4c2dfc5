#include "warren/term/run.hpp"

#include "term/decoder.hpp"
#include "term/display.hpp"
#include "term/signals.hpp"
#include "term/throttle.hpp"
#include "term/tty.hpp"

#include <algorithm>

#include <poll.h>

namespace warren::term {
namespace {

using ui::Clock;

constexpr std::chrono::milliseconds frame_time{33};
/// Keys that come closer together than this are taken for a held key.
constexpr std::chrono::milliseconds repeat_gap{120};
/// How long leaving waits for a cursor report, unless the terminal is known to send one.
constexpr std::chrono::milliseconds brief_wait{800};

int milliseconds_until(Clock::time_point time) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(time - Clock::now());
    return std::max(0, static_cast<int>(left.count()));
}

class Loop {
public:
    Loop(const ui::Settings& settings, ui::Charset charset)
        : display_(settings.theme),
          app_(settings, window_size(), charset, [this] { signals_.wake(); }) {}

    void run(const std::function<void(ui::App&)>& start) {
        app_.update(Clock::now());
        start(app_);
        while (true) {
            take_signals();
            // An animation waits for the link. A key that stops it then leaves the picture that is
            // already on its way, and costs no second one.
            const bool waiting = frame_owed_ && app_.animating();
            if (!waiting) app_.update(Clock::now());
            take_keys();
            if (app_.finished() || keyboard_.ended()) return collect_answer();
            if (std::exchange(suspend_, false)) {
                suspend();
                continue; // It may have been `kill` that continued us, and not `fg`.
            }
            // A frame that the terminal or the link has no room for is dropped, not queued.
            const bool writable = can_write();
            if (writable) offer_frame(waiting);
            wait(writable);
        }
    }

private:
    void take_signals() {
        const Signals::Pending pending = signals_.take();
        signalled_ = signalled_ || pending.quit;
        if (pending.quit) app_.quit();
        if (pending.suspend) suspend_ = true;
        if (pending.resized || pending.continued) redraw();
    }

    void take_keys() {
        const std::string bytes = keyboard_.read();
        bool dropping = false;
        bool pressed = false;
        for (const Input& input : decoder_.feed(bytes, Clock::now())) {
            if (const auto* control = std::get_if<Control>(&input)) {
                obey(*control);
            } else if (!dropping && !app_.finished()) {
                pressed = true;
                app_.press(std::get<ui::Key>(input));
                dropping = app_.take_drop();
            }
        }
        if (!pressed) return;
        const Clock::time_point now = Clock::now();
        if (now < std::exchange(last_key_, now) + repeat_gap) held_until_ = now + repeat_gap;
    }

    void obey(Control control) {
        switch (control) {
        case Control::Interrupt: app_.quit(); break;
        case Control::Suspend: suspend_ = true; break;
        case Control::Redraw: redraw(); break;
        case Control::CursorReport: throttle_.answered(Clock::now()); break;
        }
    }

    /// Even at an unchanged size: a window that shrank and grew again has lost its picture.
    void redraw() {
        app_.resize(window_size());
        display_.distrust();
    }

    void suspend() {
        collect_answer();
        if (app_.finished()) return;
        display_.release();
        Signals::stop_job();
        redraw();
    }

    /// Waits for a cursor report that is on its way, which the shell would take for typing.
    void collect_answer() {
        if (!throttle_.expects_answer(Clock::now())) return;
        Clock::time_point until =
            Clock::now() + (throttle_.answers() && !signalled_ ? Throttle::patience : brief_wait);
        static_cast<void>(app_.store().flush());
        while (throttle_.expects_answer(Clock::now()) && Clock::now() < until &&
               !keyboard_.ended()) {
            pollfd source{keyboard_.descriptor(), POLLIN, 0};
            poll(&source, 1, milliseconds_until(until));
            if (signals_.take().quit) {
                app_.quit();
                until = std::min(until, Clock::now() + brief_wait);
            }
            for (const Input& input : decoder_.feed(keyboard_.read(), Clock::now()))
                if (input == Input{Control::CursorReport}) throttle_.answered(Clock::now());
        }
    }

    /// Only a stream of frames is throttled. A single key's frame, and a stream's last, go at once.
    void offer_frame(bool stale) {
        const Clock::time_point now = Clock::now();
        last_offer_ = now;
        const bool streaming = app_.animating() || now < held_until_;
        frame_owed_ = streaming && !throttle_.has_room(now);
        if (!frame_owed_ && stale) app_.update(now);
        if (!frame_owed_) draw();
        if (streaming && throttle_.should_ask(now)) {
            Display::ask_for_cursor();
            throttle_.asked(now);
        }
    }

    void draw() {
        display_.track_mouse(app_.settings().mouse);
        const std::size_t bytes = display_.show(app_.draw());
        throttle_.sent(bytes, Clock::now());
        if (app_.take_bell()) display_.ring();
    }

    /// Sleeps until there is something to do: for an idle game, with no timeout.
    void wait(bool writable) const {
        std::optional<Clock::time_point> until = decoder_.deadline();
        if (writable && (frame_owed_ || app_.animating()))
            until = std::min(until.value_or(Clock::time_point::max()), last_offer_ + frame_time);

        std::array<pollfd, 3> sources{{{keyboard_.descriptor(), POLLIN, 0},
                                       {signals_.descriptor(), POLLIN, 0},
                                       {writable ? -1 : STDOUT_FILENO, POLLOUT, 0}}};
        poll(sources.data(), sources.size(), until ? milliseconds_until(*until) : -1);
    }

    // The app goes first on the way out: it saves while signals are still caught, and before
    // anything is written to a terminal that may be stalled.
    Keyboard keyboard_;
    Signals signals_;
    Display display_;
    Decoder decoder_;
    ui::App app_;
    Throttle throttle_;
    Clock::time_point last_offer_;
    Clock::time_point last_key_;
    Clock::time_point held_until_;
    bool frame_owed_ = false;
    bool signalled_ = false;
    bool suspend_ = false;
};

} // namespace

void run(const ui::Settings& settings, const std::function<void(ui::App&)>& start) {
    const ui::Charset best = adopt_locale();
    Loop(settings, settings.ascii ? ui::Charset::Ascii : best).run(start);
}

} // namespace warren::term
