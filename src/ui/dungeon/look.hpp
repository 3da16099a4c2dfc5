#pragma once

#include "ui/dungeon/stage.hpp"
#include "ui/screen.hpp"

namespace warren::ui {

/// A cursor that tells what is under it. The run must outlive it.
class DungeonLook : public Screen {
public:
    DungeonLook(App& app, const dungeon::Run& run, Stage stage);

    void press(Key key) override;
    void draw(Canvas& canvas) override;

private:
    Commands commands() override;
    void move(Heading heading) override;
    void cycle(int by);

    const dungeon::Run* run_;
    Stage stage_;
    std::vector<Point> sights_; ///< Monsters, then things, each nearest first; last, the player.
    int sight_ = 0;
    Point at_;
};

} // namespace warren::ui
