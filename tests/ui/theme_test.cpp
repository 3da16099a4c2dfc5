#include "support/catch.hpp"
#include "ui/maze/glyphs.hpp"
#include "warren/dungeon/content.hpp"
#include "warren/sokoban/tile.hpp"

#include <set>

using namespace warren;

namespace {

/// The brightness, from 0 to 255, of a colour in xterm's cube or ramp of greys.
int brightness(int colour) {
    if (colour >= 232) return 8 + 10 * (colour - 232);
    const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
    const int cube = colour - 16;
    return (30 * level(cube / 36) + 59 * level(cube / 6 % 6) + 11 * level(cube % 6)) / 100;
}

void check_distinct(const std::vector<std::string>& glyphs) {
    std::set<std::string> seen;
    for (const std::string& glyph : glyphs) {
        CAPTURE(glyph);
        CHECK(seen.insert(glyph).second);
    }
}

} // namespace

TEST_CASE("every tile can be told apart in ASCII, with no colour", "[ui]") {
    std::vector<std::string> tiles;
    for (const ui::Glyph& glyph : {ui::glyphs::floor, ui::glyphs::wall, ui::glyphs::player,
                                   ui::glyphs::exit, ui::glyphs::route, ui::glyphs::dead_end})
        tiles.emplace_back(glyph.ascii);
    check_distinct(tiles);

    tiles.clear(); // Outside ground plays as floor does.
    for (const sokoban::TileInfo& tile : sokoban::tile_table)
        if (tile.ground != sokoban::Tile::Outside) tiles.emplace_back(tile.ascii);
    check_distinct(tiles);

    tiles.clear();
    for (const dungeon::GroundInfo& ground : dungeon::grounds())
        if (!ground.rule.empty()) tiles.emplace_back(ground.glyph);
    for (const dungeon::ItemInfo& item : dungeon::items()) tiles.emplace_back(item.glyph);
    for (const dungeon::SpeciesInfo& species : dungeon::bestiary())
        tiles.emplace_back(1, species.letter);
    check_distinct(tiles);
}

TEST_CASE("every ink stands out from its theme's background", "[ui]") {
    for (int ink = 0; ink < static_cast<int>(ui::Ink::Count); ++ink) {
        CAPTURE(ink);
        const auto colour = [&](ui::Theme theme) {
            return ui::paint(static_cast<ui::Ink>(ink), theme, ui::Colours::Many).colour;
        };
        if (colour(ui::Theme::Dark) < 0) continue; // the terminal's own
        CHECK(brightness(colour(ui::Theme::Light)) < 170);
        CHECK(brightness(colour(ui::Theme::Dark)) > 70);
        CHECK(brightness(colour(ui::Theme::ColourBlind)) > 70);
    }
}
