#include "warren/ui/theme.hpp"

#include <array>

namespace warren::ui {
namespace {

enum Basic : std::int8_t { Own = -1, Red = 1, Green, Yellow, Blue, Magenta, Cyan };
enum class Weight : std::uint8_t { Normal, Bold, Reverse };

struct Shade {
    Ink ink;
    std::array<int, 3> of_many; ///< For each theme. The colour-blind one sets blue against orange.
    Basic of_eight;
    Weight weight = Weight::Normal;
};

// Plain has no attribute at all, and so costs nothing on the wire. It draws what changes with
// every step: the player and the counters.
constexpr std::array shades{
    Shade{Ink::Plain, {Own, Own, Own}, Own},
    Shade{Ink::Faint, {245, 242, 245}, Own},
    Shade{Ink::Title, {215, 130, 215}, Yellow, Weight::Bold},
    Shade{Ink::Key, {80, 25, 117}, Cyan, Weight::Bold},
    Shade{Ink::Selected, {215, 130, 215}, Yellow, Weight::Reverse},
    Shade{Ink::Good, {77, 28, 75}, Green, Weight::Bold},
    Shade{Ink::Bad, {203, 160, 208}, Red, Weight::Bold},
    Shade{Ink::Wall, {60, 103, 243}, Blue},
    Shade{Ink::Exit, {77, 28, 75}, Green, Weight::Reverse},
    Shade{Ink::Route, {220, 166, 220}, Yellow},
    Shade{Ink::DeadEnd, {131, 88, 69}, Red},
    Shade{Ink::Box, {179, 130, 214}, Yellow, Weight::Reverse},
    Shade{Ink::BoxOnGoal, {71, 28, 75}, Green, Weight::Reverse},
    Shade{Ink::Goal, {77, 28, 75}, Green, Weight::Bold},
    Shade{Ink::HallWall, {67, 67, 67}, Blue},
    Shade{Ink::ForestWall, {28, 28, 30}, Green},
    Shade{Ink::CaveWall, {137, 94, 137}, Yellow},
    Shade{Ink::Vault, {97, 91, 97}, Magenta},
    Shade{Ink::Memory, {241, 247, 241}, Blue},
    Shade{Ink::Hero, {Own, Own, Own}, Own, Weight::Bold},
    Shade{Ink::Monster, {205, 125, 226}, Magenta, Weight::Bold},
    Shade{Ink::Threat, {203, 160, 208}, Red, Weight::Reverse},
    Shade{Ink::Trap, {166, 166, 175}, Red},
};

constexpr bool in_order() {
    for (std::size_t i = 0; i < shades.size(); ++i)
        if (shades[i].ink != static_cast<Ink>(i)) return false;
    return shades.size() == static_cast<std::size_t>(Ink::Count);
}
static_assert(in_order(), "one row for each ink, in the order of the enum");

/// Yellow and cyan vanish on white, and red against green is the commonest confusion.
Basic adapted(Basic colour, Theme theme) {
    if (theme == Theme::Light && colour == Yellow) return Magenta;
    if (theme == Theme::Light && colour == Cyan) return Blue;
    if (theme == Theme::ColourBlind && colour == Green) return Cyan;
    return colour;
}

} // namespace

Paint paint(Ink ink, Theme theme, Colours colours) {
    const Shade& shade = shades.at(static_cast<std::size_t>(ink));
    Paint result{Own, shade.weight == Weight::Bold, shade.weight == Weight::Reverse};
    if (colours == Colours::Many) result.colour = shade.of_many.at(static_cast<std::size_t>(theme));
    if (colours == Colours::Eight) result.colour = adapted(shade.of_eight, theme);
    return result;
}

} // namespace warren::ui
