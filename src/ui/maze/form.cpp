#include "ui/maze/form.hpp"

#include "ui/maze/build.hpp"
#include "ui/widgets/panel.hpp"

#include <fmt/core.h>

namespace warren::ui {
namespace {

constexpr Size smallest{10, 10};
constexpr Size largest{45, 90};

Size largest_for(App& app) {
    const auto& guest = app.settings().guest;
    if (!guest) return largest;
    return {std::clamp(guest->max_maze_side, smallest.rows, largest.rows),
            std::clamp(guest->max_maze_side, smallest.cols, largest.cols)};
}

} // namespace

Size fitting_cells(App& app) {
    const Size tiles = tiles_in(board_area(app.size()));
    const Size most = largest_for(app);
    return {std::clamp((tiles.rows - 1) / 2, smallest.rows, most.rows),
            std::clamp((tiles.cols - 1) / 2, smallest.cols, most.cols)};
}

MazeForm::MazeForm(App& app) : Screen(app) {
    const Size cells = fitting_cells(app);
    const Size most = largest_for(app);
    std::vector<std::string> kinds;
    for (const maze::Algorithm& algorithm : maze::algorithms())
        kinds.push_back(fmt::format("{}: {}", algorithm.title, algorithm.character));
    fields_ = {
        {"Width", smallest.cols, most.cols, std::to_string(cells.cols)},
        {"Height", smallest.rows, most.rows, std::to_string(cells.rows)},
        {"Difficulty", 1, static_cast<int>(kinds.size()), std::to_string(maze::default_difficulty),
         kinds},
        {"Animate", 0, 1, "0", {"no: play at once", "yes: watch it being built"}},
    };
}

void MazeForm::press(Key key) {
    error_.clear();
    const Keymap& keys = app().keys();
    if (key.character >= U'0' && key.character <= U'9') {
        type(static_cast<char>(key.character));
    } else if (key.kind == Key::Kind::Backspace || key.kind == Key::Kind::Delete) {
        if (!fields_[focus_].digits.empty()) fields_[focus_].digits.pop_back();
        untouched_ = false;
    } else if (key.kind == Key::Kind::Tab || key.kind == Key::Kind::BackTab) {
        focus(focus_ + (key.kind == Key::Kind::Tab ? 1 : -1));
    } else if (key.kind == Key::Kind::Character && !keys.matches(key, Action::Help) &&
               !keys.matches(key, Action::Quit)) {
        error_ = fields_[focus_].name + " takes digits only.";
    } else {
        Screen::press(key);
    }
}

void MazeForm::type(char digit) {
    Field& field = fields_[focus_];
    if (untouched_ || !field.choices.empty()) field.digits.clear();
    untouched_ = false;
    if (field.digits.size() < 3) field.digits += digit;
}

void MazeForm::focus(int field) {
    const int count = static_cast<int>(fields_.size());
    focus_ = (field + count) % count;
    untouched_ = true;
}

void MazeForm::move(Heading heading) {
    const Point by = offset(heading.direction);
    Field& field = fields_[focus_];
    if (by.col != 0)
        field.digits = std::to_string(std::clamp(field.value() + by.col, field.low, field.high));
    focus(focus_ + by.row);
}

Commands MazeForm::commands() {
    return {{Action::Confirm, "play", "build the maze and play it", [this] { submit(); }}};
}

std::optional<Guide> MazeForm::guide() const {
    return Guide{"",
                 {},
                 "Up and Down choose a field. Type its number, or change it with Left and Right. "
                 "The size is in cells, and starts as the largest "
                 "that fits this terminal. A larger maze scrolls."};
}

void MazeForm::submit() {
    for (int i = 0; i < std::ssize(fields_); ++i) {
        const Field& field = fields_[i];
        if (field.valid()) continue;
        const char* excess = field.value() < field.low ? "too small" : "too large";
        error_ = fmt::format("{} is {}: type {} to {}.", field.name,
                             field.digits.empty() ? "empty" : excess, field.low, field.high);
        focus(i);
        return;
    }
    const maze::Recipe recipe{{fields_[Height].value(), fields_[Width].value()},
                              &maze::algorithm_for(fields_[Difficulty].value()),
                              fresh_seed()};
    app().open(screen_for(app(), MazeOrder{recipe, fields_[Animate].value() == 1}));
}

void MazeForm::draw(Canvas& canvas) {
    draw_status(canvas, "New maze");
    const Size size = canvas.size();
    const int count = static_cast<int>(fields_.size());
    const int spacing = size.rows >= 2 * count + 8 ? 2 : 1;
    Point at{(size.rows - spacing * count - 2) / 2, std::max(1, size.cols / 2 - 28)};
    for (int i = 0; i < count; ++i, at.row += spacing) {
        const Field& field = fields_[i];
        const Point box =
            canvas.write(at, fmt::format("{} {:<12}", i == focus_ ? '>' : ' ', field.name));
        const Point after = canvas.write(box, fmt::format("[ {:<3}]", field.digits),
                                         i == focus_ ? Ink::Selected : Ink::Plain);
        const std::string note = field.valid() && !field.choices.empty()
                                     ? field.choices[field.value() - field.low]
                                     : fmt::format("{} to {}", field.low, field.high);
        canvas.write(after + Point{0, 2}, shortened(note, size.cols - after.col - 2), Ink::Faint);
        if (i == focus_) canvas.set_cursor(box + Point{0, 2 + columns(field.digits)});
    }
    canvas.write(at + Point{0, 2}, error_, Ink::Bad);
    canvas.write({message_row(size), 1},
                 shortened("Type a number, or use the arrow keys.", size.cols - 1), Ink::Faint);
}

} // namespace warren::ui
