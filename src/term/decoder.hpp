#pragma once

#include "warren/ui/key.hpp"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warren::term {

/// Input that is meant for the terminal layer and not for the game.
enum class Control : std::uint8_t { Interrupt, Suspend, Redraw, CursorReport };

using Input = std::variant<ui::Key, Control>;

/// Turns a terminal's bytes into keys. It knows every common form of a key at once, where ncurses
/// knows only the one that `TERM` names, and it swallows whole any sequence that it does not know.
class Decoder {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// How long an Esc waits for the rest of a sequence before it counts as a key.
    static constexpr std::chrono::milliseconds escape_wait{100};
    /// A sequence that has surely begun can wait longer, as nobody is waiting for it to act.
    static constexpr std::chrono::milliseconds sequence_wait{1000};

    /// The inputs that `bytes` complete. With no bytes, what the passing of time completes.
    std::vector<Input> feed(std::string_view bytes, Time now);

    /// When to `feed` again even if no bytes have come.
    [[nodiscard]] std::optional<Time> deadline() const;

private:
    enum class State : std::uint8_t {
        Ground,
        Escape,
        Sequence,
        LinuxKey,
        OldMouse,
        String,
        StringEnd,
        Utf8
    };

    void take(char byte);
    void take_plain(char byte);
    void take_after_escape(char byte);
    void take_in_sequence(char byte);
    void take_in_mouse_report(char byte);
    void take_in_string(char byte);
    void take_in_character(char byte);
    void begin(State state, char byte);
    void emit(ui::Key::Kind kind) { done_.emplace_back(ui::Key{kind}); }

    State state_ = State::Ground;
    std::string partial_; ///< The unfinished sequence, without its Esc, or character.
    char previous_ = 0;
    Time last_byte_;
    std::vector<Input> done_;
};

} // namespace warren::term
