#pragma once

#include "ui/play_screen.hpp"
#include "ui/playlist.hpp"
#include "warren/core/history.hpp"
#include "warren/sokoban/game.hpp"

namespace warren::ui {

class SokobanPlay : public PlayScreen {
public:
    SokobanPlay(App& app, Playlist playlist);

    void draw(Canvas& canvas) override;

private:
    Commands commands() override;
    void move(Heading heading) override;
    [[nodiscard]] std::optional<Guide> guide() const override;
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] Glyph look(Point tile) const override;

    [[nodiscard]] const sokoban::Game& game() const { return history_.game(); }
    [[nodiscard]] std::vector<Line> result() const;

    Playlist playlist_;
    History<sokoban::Game> history_;
};

} // namespace warren::ui
