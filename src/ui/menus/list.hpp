#pragma once

#include "ui/screen.hpp"

namespace warren::ui {

/// A list on the left and a pane about its chosen row on the right. Only the rows in view are ever
/// asked for, so a long list costs no more than a short one.
class ListScreen : public Screen {
public:
    using Screen::Screen;

    void press(Key key) override;

protected:
    struct Row {
        std::string text;
        std::string note{}; ///< At the right, if there is room.
        Span mark{" "};     ///< One column.
    };

    [[nodiscard]] virtual int count() const = 0;
    virtual Row row(int index) = 0;
    /// The cursor passes over headings. The last row must not be one.
    [[nodiscard]] virtual bool is_heading(int /*index*/) const { return false; }
    /// Called when the cursor has moved.
    virtual void arrived() {}

    [[nodiscard]] int chosen() const { return chosen_; }
    /// Moves the cursor to the row, or as near as there is one.
    void choose(int index);

    /// Returns the area of the pane.
    Rect draw_list(Canvas& canvas);

private:
    void move(Heading heading) override;
    void draw_row(Canvas& canvas, int screen_row, int index);

    int chosen_ = 0;
    int top_ = 0;
};

} // namespace warren::ui
