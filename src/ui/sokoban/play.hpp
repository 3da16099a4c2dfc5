#pragma once

#include "ui/play_screen.hpp"
#include "ui/playlist.hpp"
#include "ui/sokoban/hints.hpp"
#include "warren/core/history.hpp"
#include "warren/sokoban/game.hpp"

namespace warren::ui {

class SokobanPlay : public PlayScreen {
public:
    SokobanPlay(App& app, Playlist playlist);

    void press(Key key) override;
    void draw(Canvas& canvas) override;
    void update() override { hints_.update(); }
    [[nodiscard]] bool animating() const override { return hints_.animating(); }

private:
    Commands commands() override;
    void move(Heading heading) override;
    [[nodiscard]] std::optional<Guide> guide() const override;
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] Glyph look(Point tile) const override;

    void toggle_warnings();

    [[nodiscard]] const sokoban::Game& game() const { return history_.game(); }
    [[nodiscard]] std::vector<Line> result() const;

    Playlist playlist_;
    SokobanHistory history_;
    SokobanHints hints_;
};

} // namespace warren::ui
