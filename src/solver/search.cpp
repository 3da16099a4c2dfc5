#include "solver/search.hpp"

namespace warren::solver {

void add_roots(Tree& tree, const Course& course, Position& position) {
    // A level that starts solved is won by coming back, so its start must not count as seen.
    const bool hidden = course.mode == Mode::Push && course.sources == course.targets;
    for (const Square player : course.players) {
        position.load({course.sources, player});
        hidden ? tree.add_hidden(position.state(), Tree::none) : tree.add(position, Tree::none);
    }
}

Search::Search(Front& front)
    : front_(&front), position_(*front.course.board, *front.effort),
      tree_(front.course.sources.size()) {
    add_roots(tree_, course(), position_);
}

Search::Visit Search::visit(NodeId node) {
    front_->effort->count_node();
    if (mode() == Mode::Push) {
        int packed = 0;
        for (const Square s : position_.boxes()) packed += course().is_target[s];
        front_->effort->note_packed(packed, position_.count());
    }
    return {node, position_.hash()};
}

} // namespace warren::solver
