#include "ui/maze/build.hpp"

#include "ui/maze/form.hpp"
#include "ui/maze/glyphs.hpp"
#include "ui/widgets/panel.hpp"
#include "warren/ui/start.hpp"

namespace warren::ui {
namespace {

/// Watching it being built would give a fogged maze away.
bool shows_building(const MazeOrder& order) {
    return order.animated && !order.fog;
}

} // namespace

MazeBuild::MazeBuild(App& app, const MazeOrder& order)
    : Screen(app), order_(order), task_(app.waker()) {
    task_.start([order](const std::stop_token&) {
        Built built;
        built.maze = std::make_shared<maze::Maze>(
            maze::generate(order.recipe, shows_building(order) ? &built.trace : nullptr));
        return built;
    });
}

void MazeBuild::update() {
    if (auto built = task_.take()) {
        constexpr double seconds = 6;
        const Pacer pacer(app().now(), static_cast<double>(built->trace.flips.size()) / seconds);
        show_.emplace(Show{std::move(*built), pacer});
    }
    if (show_) advance(show_->pacer.due(app().now()));
}

void MazeBuild::advance(std::size_t steps) {
    auto& [picture, flips] = show_->built.trace;
    for (; steps > 0 && show_->done < flips.size(); --steps) {
        const Point tile = flips[show_->done++];
        picture.set(tile, !picture[tile]);
    }
    if (show_->done == flips.size())
        app().replace(std::make_unique<MazePlay>(app(), show_->built.maze, order_));
}

Commands MazeBuild::commands() {
    if (!show_) return {};
    Commands all = show_->pacer.commands([this] { advance(1); });
    all.push_back({Action::Confirm, "skip", "", [this] { advance(SIZE_MAX); }});
    return all;
}

void MazeBuild::draw(Canvas& canvas) {
    draw_status(canvas, title_of(order_), seed_of(order_.recipe));
    if (!show_) {
        canvas.centre(canvas.size().rows / 2, "Building the maze...");
        return;
    }
    const BitGrid& open = show_->built.trace.first;
    const Rect area = board_area(canvas.size());
    Camera camera;
    camera.follow({}, open.size(), area);
    if (camera.shows({open.size().rows - 1, open.size().cols - 1}))
        camera.draw(canvas, [&](Point p) { return open[p] ? glyphs::floor : glyphs::wall; });
    else
        draw_minimap(canvas, area, {open.size(), [&](Point p) { return !open[p]; }});
    canvas.write({message_row(canvas.size()), 1}, "Building: " + show_->pacer.state());
}

std::unique_ptr<Screen> screen_for(App& app, const MazeOrder& order) {
    // A maze that takes a few milliseconds is made here, so that no key typed ahead is lost.
    constexpr std::size_t instant_cells = 250'000;
    if (shows_building(order) || order.recipe.cells.area() > instant_cells)
        return std::make_unique<MazeBuild>(app, order);
    return std::make_unique<MazePlay>(
        app, std::make_shared<maze::Maze>(maze::generate(order.recipe)), order);
}

void open_maze(App& app, MazeOrder order) {
    if (order.recipe.cells == Size{}) order.recipe.cells = fitting_cells(app);
    app.open(screen_for(app, order));
}

void open_maze(App& app, maze::Recipe recipe) {
    open_maze(app, MazeOrder{recipe});
}

} // namespace warren::ui
