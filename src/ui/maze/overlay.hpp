#pragma once

#include "ui/task.hpp"
#include "ui/widgets/pacer.hpp"
#include "warren/maze/search.hpp"

namespace warren::ui {

/// The solver's marks over a maze: all at once from where the player stands, or a step at a time.
class MazeOverlay {
public:
    MazeOverlay(App& app, std::shared_ptr<const maze::Maze> maze)
        : app_(&app), maze_(std::move(maze)), task_(app.waker()) {}

    /// Brings the marks up to date for a player at `player`.
    void update(Point player);
    void hide();

    [[nodiscard]] maze::Mark mark(Point tile) const;
    [[nodiscard]] bool shown() const { return shown_; }
    [[nodiscard]] bool watching() const { return watch_.has_value(); }
    [[nodiscard]] bool animating() const { return watch_ && watch_->pacer.running(); }
    /// The head of the search that is being watched.
    [[nodiscard]] std::optional<Point> head() const;
    void stop_watching() { watch_.reset(); }

    [[nodiscard]] Line legend() const;
    Commands commands();

private:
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
    void show(maze::Method method);

    App* app_;
    std::shared_ptr<const maze::Maze> maze_;
    bool shown_ = false;
    Question wanted_;
    std::optional<Question> asked_;
    std::optional<maze::Solution> solution_;
    std::optional<Watch> watch_;
    Task<maze::Solution> task_;
};

} // namespace warren::ui
