#pragma once

#include "warren/ui/canvas.hpp"

#include <array>

namespace warren::ui::glyphs {

inline constexpr Glyph floor{"  ", "  "};
inline constexpr Glyph wall{"##", "██", Ink::Wall};
inline constexpr Glyph player{"@ ", "@ "};
inline constexpr Glyph exit{">>", ">>", Ink::Exit};
inline constexpr Glyph route{"o ", "• ", Ink::Route};
inline constexpr Glyph dead_end{"x ", "× ", Ink::DeadEnd};
inline constexpr Glyph mouse{"m ", "m ", Ink::Monster};
inline constexpr Glyph player_and_mouse{"@m", "@m"};
/// In fog the unknown is blank, so known floor needs a mark.
inline constexpr Glyph seen_floor{". ", "· ", Ink::Memory};
inline constexpr Glyph unseen{"  ", "  "};

inline constexpr Glyph map_mouse{"m", "m", Ink::Monster};
inline constexpr Glyph map_player{"@", "@"};
inline constexpr Glyph map_exit{">", ">", Ink::Exit};
inline constexpr Glyph map_route{"o", "•", Ink::Route};

/// The digit of each band of distance, `width` columns wide, from green at the exit to red.
constexpr std::array<Glyph, 10> band_digits(std::size_t width) {
    constexpr std::string_view digits = "0 1 2 3 4 5 6 7 8 9 ";
    constexpr std::array inks{Ink::Good, Ink::Key, Ink::Route, Ink::Trap, Ink::Bad};
    std::array<Glyph, 10> all;
    for (std::size_t band = 0; band < all.size(); ++band) {
        const std::string_view digit = digits.substr(2 * band, width);
        all[band] = {digit, digit, inks[band / 2]};
    }
    return all;
}
inline constexpr auto bands = band_digits(2);
inline constexpr auto map_bands = band_digits(1);

} // namespace warren::ui::glyphs
