#pragma once

#include "ui/editor/sketch.hpp"
#include "ui/sokoban/search.hpp"
#include "ui/widgets/text.hpp"

namespace warren::ui::editor {

/// Says what a sketch still needs, or else finds out in the background whether it can be won.
class Verdict {
public:
    explicit Verdict(App& app) : app_(&app), maze_search_(app.waker()) {}

    /// Drops what was known and any search that is under way.
    void judge(const Sketch& sketch);
    void update();
    [[nodiscard]] Span sentence() const;

private:
    App* app_;
    std::optional<SokobanSearch> search_;
    Task<Span> maze_search_;
    Span sentence_;
};

} // namespace warren::ui::editor
