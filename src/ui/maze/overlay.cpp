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
            show(Mode::DepthFirst);
            solution_ = std::move(solution);
            asked_ = wanted_;
        }
    }
    if (shown_) mode_ == Mode::Distance ? update_distances() : update_route();
}

// Distances do not depend on the player, so one flood serves for as long as they are shown.
void MazeOverlay::update_distances() {
    if (!distances_ && !flooding_.running())
        flooding_.start([maze = maze_](const std::stop_token& stop) {
            return maze::distance_bands(*maze, stop);
        });
    if (auto distances = flooding_.take()) distances_ = std::move(distances);
}

void MazeOverlay::update_route() {
    // On a huge maze the player outwalks the solver. One search runs at a time, and the last
    // marks stay up until newer ones come.
    while (true) {
        if (auto solution = task_.take(); solution && asked_ == wanted_)
            solution_ = std::move(solution);
        if (task_.running() || asked_ == wanted_) break;
        asked_ = wanted_;
        task_.start([maze = maze_, question = wanted_](const std::stop_token& stop) {
            return maze::solve(*maze, question.from, question.method, maze::default_order, stop);
        });
    }
}

void MazeOverlay::show(Mode mode) {
    hide();
    shown_ = true;
    mode_ = mode;
    wanted_.method = mode == Mode::Shortest ? Method::Shortest : Method::DepthFirst;
}

void MazeOverlay::hide() {
    shown_ = false;
    task_.cancel();
    flooding_.cancel();
    distances_.reset();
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

std::optional<std::size_t> MazeOverlay::band(Point tile) const {
    if (!distances_ || distances_->band[tile] == maze::DistanceBands::none) return std::nullopt;
    return distances_->band[tile];
}

const Glyph* MazeOverlay::glyph(Point tile) const {
    if (const auto digit = band(tile)) return &glyphs::bands[*digit];
    switch (mark(tile)) {
    case Mark::Route: return &glyphs::route;
    case Mark::DeadEnd: return &glyphs::dead_end;
    default: return nullptr;
    }
}

const Glyph* MazeOverlay::map_glyph(Point tile) const {
    if (const auto digit = band(tile)) return &glyphs::map_bands[*digit];
    return mark(tile) == Mark::Route ? &glyphs::map_route : nullptr;
}

std::optional<Point> MazeOverlay::head() const {
    return watch_ ? std::optional(watch_->search.head()) : std::nullopt;
}

Line MazeOverlay::distance_legend() const {
    return {{"Distance:  "},
            span_of(glyphs::bands.front(), app_->charset()),
            {"near the exit   ", Ink::Faint},
            span_of(glyphs::bands.back(), app_->charset()),
            {"far   ", Ink::Faint},
            {distances_ ? "at most " + counted(distances_->farthest, "step") : "measuring..."}};
}

Line MazeOverlay::legend() const {
    if (shown_ && mode_ == Mode::Distance) return distance_legend();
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
        const auto skip = [this] { show(Mode::DepthFirst); };
        append(all, {{Action::Confirm, "skip", "skip to the end", skip},
                     {Action::Overlay, "", "", skip},
                     {Action::Watch, "", "", [this] { hide(); }},
                     {Action::Back, "stop", "stop watching", [this] { hide(); }}});
        return all;
    }
    constexpr std::array names{"depth-first", "shortest", "distance"};
    const std::size_t next = shown_ ? (static_cast<std::size_t>(mode_) + 1) % names.size()
                                    : static_cast<std::size_t>(Mode::Shortest);
    return {{Action::Overlay, shown_ ? "hide" : "solver", "solver overlay on and off",
             [this] { shown_ ? hide() : show(mode_); }},
            {Action::Method, shown_ ? names[next] : "",
             "overlay: depth-first, shortest or distance",
             [this, next] { show(static_cast<Mode>(next)); }},
            {Action::Watch, "watch", "watch the solver search", [this] { watch(); }}};
}

} // namespace warren::ui
