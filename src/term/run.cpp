#include "warren/term/run.hpp"

#include "term/decoder.hpp"
#include "term/display.hpp"
#include "term/signals.hpp"
#include "term/tty.hpp"

#include <algorithm>

#include <poll.h>

namespace warren::term {
namespace {

using ui::Clock;

constexpr std::chrono::milliseconds frame_time{33};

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
            app_.update(Clock::now());
            take_keys();
            if (app_.finished() || keyboard_.ended()) return;
            if (std::exchange(suspend_, false)) {
                suspend();
                continue; // It may have been `kill` that continued us, and not `fg`.
            }
            // A frame that the terminal has no room for is dropped, not queued.
            const bool drawn = can_write();
            if (drawn) draw();
            wait(drawn);
        }
    }

private:
    void take_signals() {
        const Signals::Pending pending = signals_.take();
        if (pending.quit) app_.quit();
        if (pending.suspend) suspend_ = true;
        if (pending.resized || pending.continued) redraw();
    }

    void take_keys() {
        const std::string bytes = keyboard_.read();
        bool dropping = false;
        for (const Input& input : decoder_.feed(bytes, Clock::now())) {
            if (app_.finished()) return;
            if (const auto* control = std::get_if<Control>(&input)) {
                obey(*control);
            } else if (!dropping) {
                app_.press(std::get<ui::Key>(input));
                dropping = app_.take_drop();
            }
        }
    }

    void obey(Control control) {
        switch (control) {
        case Control::Interrupt: app_.quit(); break;
        case Control::Suspend: suspend_ = true; break;
        case Control::Redraw: redraw(); break;
        }
    }

    /// Even at an unchanged size: a window that shrank and grew again has lost its picture.
    void redraw() {
        app_.resize(window_size());
        display_.distrust();
    }

    void suspend() {
        display_.release();
        Signals::stop_job();
        redraw();
    }

    void draw() {
        display_.track_mouse(app_.settings().mouse);
        display_.show(app_.draw());
        if (app_.take_bell()) display_.ring();
    }

    /// Sleeps until there is something to do: for an idle game, with no timeout.
    void wait(bool drawn) const {
        std::optional<Clock::time_point> until = decoder_.deadline();
        if (drawn && app_.animating())
            until = std::min(until.value_or(Clock::time_point::max()), app_.now() + frame_time);

        int timeout = -1;
        if (until) {
            const auto left = std::chrono::ceil<std::chrono::milliseconds>(*until - Clock::now());
            timeout = std::max(0, static_cast<int>(left.count()));
        }
        std::array<pollfd, 3> sources{{{keyboard_.descriptor(), POLLIN, 0},
                                       {signals_.descriptor(), POLLIN, 0},
                                       {drawn ? -1 : STDOUT_FILENO, POLLOUT, 0}}};
        poll(sources.data(), sources.size(), timeout);
    }

    // The app goes first on the way out: it saves while signals are still caught, and before
    // anything is written to a terminal that may be stalled.
    Keyboard keyboard_;
    Signals signals_;
    Display display_;
    Decoder decoder_;
    ui::App app_;
    bool suspend_ = false;
};

} // namespace

void run(const ui::Settings& settings, const std::function<void(ui::App&)>& start) {
    const ui::Charset best = adopt_locale();
    Loop(settings, settings.ascii ? ui::Charset::Ascii : best).run(start);
}

} // namespace warren::term
