#include "warren/core/geometry.hpp"

namespace warren {

std::optional<Direction> direction_of(char c) {
    for (const Direction d : directions)
        if (c == letter(d) || c == letter(d) - 'a' + 'A') return d;
    return std::nullopt;
}

std::string letters(std::span<const Direction> route) {
    std::string text;
    text.reserve(route.size());
    for (const Direction d : route) text += letter(d);
    return text;
}

std::string to_string(Point p) {
    return std::to_string(p.row) + ',' + std::to_string(p.col);
}

} // namespace warren
