#pragma once

#include "warren/core/geometry.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>

/// The bytes that a terminal sends for keys.
namespace warren::test {

/// In the order of `Direction`.
using MoveKeys = std::array<std::string_view, 4>;

inline constexpr MoveKeys arrows{"\033[A", "\033[C", "\033[B", "\033[D"};
inline constexpr MoveKeys application_arrows{"\033OA", "\033OC", "\033OB", "\033OD"};
inline constexpr MoveKeys keypad{"\033Ox", "\033Ov", "\033Or", "\033Ot"};
inline constexpr MoveKeys wasd{"w", "d", "s", "a"};
inline constexpr MoveKeys hjkl{"k", "l", "j", "h"};

inline std::string keys_for(std::span<const Direction> route, const MoveKeys& keys = arrows) {
    std::string bytes;
    for (const Direction d : route) bytes += keys[index(d)];
    return bytes;
}

} // namespace warren::test
