#pragma once

#include "solver/deadlock/deadlocks.hpp"
#include "solver/tree.hpp"

namespace warren::solver {

/// What all the searches of one course share.
struct Front {
    Front(const Board& board, Mode mode, Effort& spent)
        : effort(&spent), course(board, mode, spent), deadlocks(course, spent) {}
    Front(const Front&) = delete;
    Front& operator=(const Front&) = delete;
    ~Front() = default;

    Effort* effort;
    Course course;
    Deadlocks deadlocks;
};

/// One strategy, which runs a node at a time so that several can take turns. Each is complete:
/// if it runs out of nodes, the level has no solution.
class Search {
public:
    struct Visit {
        NodeId node;
        std::uint64_t hash;
    };

    explicit Search(Front& front);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;
    virtual ~Search() = default;

    /// Visits one more state. Gives nothing when there is none left.
    virtual std::optional<Visit> step() = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;

    /// Whether the level leaves so little choice that this search is likely to see it through.
    [[nodiscard]] virtual bool is_narrow() const { return false; }

    [[nodiscard]] const Tree& tree() const { return tree_; }
    [[nodiscard]] Mode mode() const { return course().mode; }

protected:
    [[nodiscard]] const Course& course() const { return front_->course; }
    [[nodiscard]] Deadlocks& deadlocks() const { return front_->deadlocks; }
    [[nodiscard]] Position& position() { return position_; }
    [[nodiscard]] Tree& nodes() { return tree_; }

    /// Counts the position being worked on as visited.
    Visit visit(NodeId node);

private:
    Front* front_;
    Position position_;
    Tree tree_; ///< It starts with the roots of the course.
};

/// Adds the states that a course starts from.
void add_roots(Tree& tree, const Course& course, Position& position);

} // namespace warren::solver
