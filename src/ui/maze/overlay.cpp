#include "ui/maze/overlay.hpp"

#include "ui/maze/glyphs.hpp"
#include "warren/core/text.hpp"

#include <cmath>

namespace warren::ui {

using maze::Mark;
using maze::Method;

void MazeOverlay::update(Point player) {
    wanted_.from = player;
    if (watch_) {
        watch_->search.step(watch_->pacer.due(app_->now()));
        if (watch_->search.finished()) {
            maze::Solution solution = std::move(watch_->search).result();
            show(Method::DepthFirst);
            solution_ = std::move(solution);
            asked_ = wanted_;
        }
    }
    // On a huge maze the player outwalks the solver. One search runs at a time, and the last
    // marks stay up until newer ones come.
    while (shown_) {
        if (auto solution = task_.take(); solution && asked_ == wanted_)
            solution_ = std::move(solution);
        if (task_.running() || asked_ == wanted_) break;
        asked_ = wanted_;
        task_.start([maze = maze_, question = wanted_](const std::stop_token& stop) {
            return maze::solve(*maze, question.from, question.method, maze::default_order, stop);
        });
    }
}

void MazeOverlay::show(Method method) {
    hide();
    shown_ = true;
    wanted_.method = method;
}

void MazeOverlay::hide() {
    shown_ = false;
    task_.cancel();
    asked_.reset();
    solution_.reset();
    watch_.reset();
}

void MazeOverlay::watch() {
    hide();
    const double speed = std::round(std::sqrt(static_cast<double>(maze_->size().area())));
    watch_.emplace(Watch{{*maze_, wanted_.from}, {app_->now(), std::clamp(speed, 10.0, 200.0)}});
}

Mark MazeOverlay::mark(Point tile) const {
    if (watch_) return watch_->search.marks()[tile];
    return solution_ ? solution_->marks[tile] : Mark::Open;
}

std::optional<Point> MazeOverlay::head() const {
    return watch_ ? std::optional(watch_->search.head()) : std::nullopt;
}

Line MazeOverlay::legend() const {
    const bool depth_first = watch_ || wanted_.method == Method::DepthFirst;
    Line line{{depth_first ? "Depth-first:  " : "Shortest:  "},
              span_of(glyphs::route, app_->charset()),
              {"route   ", Ink::Faint}};
    if (depth_first)
        line.insert(line.end(),
                    {span_of(glyphs::dead_end, app_->charset()), {"dead end   ", Ink::Faint}});
    if (watch_)
        line.push_back({watch_->pacer.state()});
    else if (task_.running() || !solution_)
        line.push_back({"searching..."});
    else if (solution_->route)
        line.push_back({counted(std::ssize(*solution_->route), "step") + " to the exit"});
    else
        line.push_back({"there is no way out", Ink::Bad});
    return line;
}

Commands MazeOverlay::commands() {
    if (watch_) {
        Commands all = watch_->pacer.commands([this] { watch_->search.step(); });
        const auto skip = [this] { show(Method::DepthFirst); };
        append(all, {{Action::Confirm, "skip", "skip to the end", skip},
                     {Action::Overlay, "", "", skip},
                     {Action::Watch, "", "", [this] { hide(); }},
                     {Action::Back, "stop", "stop watching", [this] { hide(); }}});
        return all;
    }
    const bool shortest = shown_ && wanted_.method == Method::Shortest;
    const char* other = shortest ? "depth-first" : "shortest";
    return {{Action::Overlay, shown_ ? "hide" : "solver", "solver overlay on and off",
             [this] { shown_ ? hide() : show(wanted_.method); }},
            {Action::Method, shown_ ? other : "", "switch between depth-first and shortest route",
             [this, shortest] { show(shortest ? Method::DepthFirst : Method::Shortest); }},
            {Action::Watch, "watch", "watch the solver search", [this] { watch(); }}};
}

} // namespace warren::ui
