#pragma once

#include "ui/play_screen.hpp"
#include "ui/sokoban/findings.hpp"
#include "ui/widgets/pacer.hpp"

namespace warren::ui {

/// Shows a solution a step at a time, forwards and backwards. The game in progress is not touched.
class SokobanReplay : public PlayScreen {
public:
    SokobanReplay(App& app, const sokoban::Level& level, const Route& solution, std::string title);

    void update() override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool animating() const override {
        return pacer_.running() && !history_.game().won();
    }

private:
    Commands commands() override;
    void move(Heading heading) override;
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] Glyph look(Point tile) const override;

    SokobanHistory history_;
    std::size_t length_;
    std::string title_;
    Pacer pacer_;
};

} // namespace warren::ui
