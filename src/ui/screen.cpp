#include "ui/screen.hpp"

#include "ui/menus/pager.hpp"

#include <algorithm>
#include <utility>

namespace warren::ui {
namespace {

void add_help(std::vector<Line>& lines, std::string keys, const std::string& text, Size screen) {
    constexpr int key_width = 14;
    for (std::string& line : wrapped(text, screen.cols - key_width - 2)) {
        keys.resize(keys.size() + std::max(1, key_width - columns(keys)), ' ');
        lines.push_back({{std::exchange(keys, ""), Ink::Key}, {std::move(line)}});
    }
}

} // namespace

Commands Screen::all_commands() {
    Commands all = commands();
    const auto offer = [&](Command command) {
        const auto same = [&](const Command& other) { return other.action == command.action; };
        if (std::none_of(all.begin(), all.end(), same)) all.push_back(std::move(command));
    };
    offer({Action::Back, "back", "go back one screen", [this] { app_->close(); }});
    if (guide()) offer({Action::Help, "help", "", [this] { show_help(); }});
    offer({Action::Quit, "quit", "quit", [this] { app_->quit(); }});
    return all;
}

void Screen::press(Key key) {
    for (const Command& command : all_commands()) {
        if (!app_->keys().matches(key, command.action)) continue;
        command.run();
        return;
    }
    if (const auto heading = app_->keys().heading(key)) move(*heading);
}

void Screen::draw_bar(Canvas& canvas) {
    Line left;
    Line right;
    const Commands all = all_commands();
    const auto add = [&](Line& side, const Command& command) {
        const Line item{{' ' + key_for(command.action), Ink::Key},
                        {' ' + command.name + ' ', Ink::Faint}};
        if (!command.name.empty() &&
            columns(left) + columns(right) + columns(item) <= canvas.size().cols)
            side.insert(side.end(), item.begin(), item.end());
    };
    // Help and quit get their room first: help tells whatever else did not fit.
    const auto is_last = [](const Command& command) {
        return command.action == Action::Help || command.action == Action::Quit;
    };
    for (const Command& command : all)
        if (is_last(command)) add(right, command);
    for (const Command& command : all)
        if (!is_last(command)) add(left, command);

    const int row = canvas.size().rows - 1;
    write(canvas, {row, 0}, left);
    write(canvas, {row, canvas.size().cols - columns(right)}, right);
}

void Screen::show_help() {
    const Guide about = guide().value_or(Guide{});
    std::vector<Line> lines = paragraphs(about.text, app_->size());
    lines.insert(lines.end(), about.legend.begin(), about.legend.end());
    lines.emplace_back();
    const auto add = [&](Action action, const std::string& text) {
        if (!text.empty()) add_help(lines, app_->keys().labels(action), text, app_->size());
    };
    if (!about.movement.empty()) {
        add(Action::Up, "up     (" + about.movement + ')');
        add(Action::Down, "down");
        add(Action::Left, "left");
        add(Action::Right, "right");
    }
    for (const Command& command : all_commands()) add(command.action, command.description);
    app_->open(std::make_unique<Pager>(*app_, "Help", std::move(lines)));
}

} // namespace warren::ui
