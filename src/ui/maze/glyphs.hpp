#pragma once

#include "warren/ui/canvas.hpp"

namespace warren::ui::glyphs {

inline constexpr Glyph floor{"  ", "  "};
inline constexpr Glyph wall{"##", "██", Ink::Wall};
inline constexpr Glyph player{"@ ", "@ "};
inline constexpr Glyph exit{">>", ">>", Ink::Exit};
inline constexpr Glyph route{"o ", "• ", Ink::Route};
inline constexpr Glyph dead_end{"x ", "× ", Ink::DeadEnd};

inline constexpr Glyph map_player{"@", "@"};
inline constexpr Glyph map_exit{">", ">", Ink::Exit};
inline constexpr Glyph map_route{"o", "•", Ink::Route};

} // namespace warren::ui::glyphs
