#pragma once

#include "ui/task.hpp"
#include "ui/widgets/pacer.hpp"
#include "warren/maze/distance.hpp"
#include "warren/maze/search.hpp"

namespace warren::ui {

/// The solver's marks over a maze: all at once from where the player stands, or a step at a time.
/// Or else every tile's distance from the exit.
class MazeOverlay {
public:
    MazeOverlay(App& app, std::shared_ptr<const maze::Maze> maze)
        : app_(&app), maze_(std::move(maze)), task_(app.waker()), flooding_(app.waker()) {}

    /// Brings the marks up to date for a player at `player`.
    void update(Point player);
    void hide();

    /// What to draw on a tile of the board, and of the map, if anything.
    [[nodiscard]] const Glyph* glyph(Point tile) const;
    [[nodiscard]] const Glyph* map_glyph(Point tile) const;
    [[nodiscard]] bool shown() const { return shown_; }
    [[nodiscard]] bool watching() const { return watch_.has_value(); }
    [[nodiscard]] bool animating() const { return watch_ && watch_->pacer.running(); }
    /// The head of the search that is being watched.
    [[nodiscard]] std::optional<Point> head() const;
    void stop_watching() { watch_.reset(); }

    [[nodiscard]] Line legend() const;
    Commands commands();

private:
    /// In the order in which the key goes through them.
    enum class Mode : std::uint8_t { DepthFirst, Shortest, Distance };
    struct Watch {
        maze::Search search;
        Pacer pacer;
    };
    /// What a solution answers.
    struct Question {
        Point from;
        maze::Method method = maze::Method::DepthFirst;

        friend bool operator==(Question, Question) = default;
    };

    void watch();
    void show(Mode mode);
    void update_route();
    void update_distances();
    [[nodiscard]] maze::Mark mark(Point tile) const;
    [[nodiscard]] std::optional<std::size_t> band(Point tile) const;
    [[nodiscard]] Line distance_legend() const;

    App* app_;
    std::shared_ptr<const maze::Maze> maze_;
    bool shown_ = false;
    Mode mode_ = Mode::DepthFirst;
    Question wanted_;
    std::optional<Question> asked_;
    std::optional<maze::Solution> solution_;
    std::optional<Watch> watch_;
    Task<maze::Solution> task_;
    std::optional<maze::DistanceBands> distances_;
    Task<maze::DistanceBands> flooding_;
};

} // namespace warren::ui
