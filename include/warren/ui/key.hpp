#pragma once

#include "warren/core/geometry.hpp"

namespace warren::ui {

/// One key press, already decoded from the terminal's bytes.
struct Key {
    enum class Kind : std::uint8_t {
        Character, ///< Printable, in `character`.
        Up,
        Right,
        Down,
        Left,
        Enter,
        Escape,
        Tab,
        BackTab,
        Backspace,
        Delete,
        Home,
        End,
        PageUp,
        PageDown,
        Click, ///< The mouse, at `at` on the screen.
        Drag,
        Release,
    };

    Kind kind = Kind::Character;
    char32_t character = 0;
    Point at{};

    static constexpr Key typed(char32_t c) { return {Kind::Character, c}; }
    friend constexpr bool operator==(const Key&, const Key&) = default;
};

} // namespace warren::ui
