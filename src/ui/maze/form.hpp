#pragma once

#include "ui/screen.hpp"

#include <array>

namespace warren::ui {

/// The largest maze that the terminal shows whole, within the form's limits.
Size fitting_cells(App& app);

/// Asks for the size and kind of a new maze.
class MazeForm : public Screen {
public:
    explicit MazeForm(App& app);

    void press(Key key) override;
    void draw(Canvas& canvas) override;

private:
    /// Every field is a number. One with `choices` shows the name of the one that it holds.
    struct Field {
        std::string name;
        int low;
        int high;
        std::string digits;
        std::vector<std::string> choices;

        [[nodiscard]] int value() const { return digits.empty() ? -1 : std::stoi(digits); }
        [[nodiscard]] bool valid() const { return value() >= low && value() <= high; }
    };
    enum FieldIndex : std::uint8_t { Width, Height, Difficulty, Animate };

    Commands commands() override;
    void move(Heading heading) override;
    [[nodiscard]] std::optional<Guide> guide() const override;
    void focus(int field);
    void type(char digit);
    void submit();

    std::vector<Field> fields_;
    int focus_ = Width;
    bool untouched_ = true; ///< The first digit typed into a field replaces what it held.
    std::string error_;
};

} // namespace warren::ui
