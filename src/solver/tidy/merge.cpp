#include "solver/tidy/tidy.hpp"

#include <algorithm>

namespace warren::solver {
namespace {

/// A run of pushes of one box.
struct Move {
    Square from;
    Square to;
    Pushes pushes;
};

using Moves = std::vector<Move>;

std::size_t length(std::span<const Move> moves) {
    std::size_t pushes = 0;
    for (const Move& move : moves) pushes += move.pushes.size();
    return pushes;
}

int box_on(const Position& position, Square s) {
    return static_cast<int>(std::ranges::find(position.boxes(), s) - position.boxes().begin());
}

void play(Position& position, const Move& move) {
    position.move(box_on(position, move.from), move.to);
    position.walk_from(move.pushes.back().from);
}

class Merger {
public:
    Merger(const Course& course, Effort& effort)
        : course_(&course), before_(*course.board, effort), trial_(*course.board, effort),
          router_(*course.board) {}

    /// One pass over the solution. True if it changed.
    bool improve(Moves& moves) {
        bool changed = false;
        before_.load({course_->sources, course_->board->player});
        for (std::size_t first = 0; first < moves.size();) {
            if (merge_at(moves, first))
                changed = true;
            else
                play(before_, moves[first++]);
        }
        return changed;
    }

private:
    bool merge_at(Moves& moves, std::size_t first) {
        constexpr std::ptrdiff_t max_span = 60;
        const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
        const auto again = std::find_if(begin + 1, moves.end(),
                                        [&](const Move& m) { return m.from == begin->to; });
        if (again == moves.end() || again - begin > max_span) return false;
        const std::span<const Move> old(begin, again + 1);

        trial_.load(before_.state());
        for (const Move& move : old) play(trial_, move);
        const std::uint64_t goal = trial_.hash();

        for (const bool early : {true, false}) {
            Moves merged(begin + 1, again);
            if (begin->from != again->to)
                merged.insert(early ? merged.begin() : merged.end(),
                              {begin->from, again->to, again->pushes});
            trial_.load(before_.state());
            if (!std::ranges::all_of(merged, [&](Move& move) { return reroute(move); })) continue;
            // A level that starts solved must not be tidied away to nothing.
            if (trial_.hash() != goal || length(merged) > length(old) ||
                length(moves) == length(old) - length(merged))
                continue;
            moves.insert(moves.erase(begin, again + 1), merged.begin(), merged.end());
            return true;
        }
        return false;
    }

    /// Finds new pushes for `move` in the trial position, and plays them.
    bool reroute(Move& move) {
        if (!trial_.has_box(move.from) || trial_.blocked(move.to)) return false;
        const int box = box_on(trial_, move.from);
        const unsigned sides = trial_.reached_sides(move.from);
        trial_.lift(box);
        const auto stops = router_.explore(trial_, Mode::Push, course_->live, move.from, sides);
        trial_.drop(box, move.from);

        // The player should end on the same side as before, where the next move may need them.
        const int side = reverse(move.pushes.back().direction);
        const auto stop = std::ranges::find_if(stops, [&](const Stop& s) {
            return s.square == move.to && (s.sides >> side & 1) != 0;
        });
        if (stop == stops.end()) return false;
        move.pushes = pushes_to(*stop, stops);
        play(trial_, move);
        return true;
    }

    const Course* course_;
    Position before_;
    Position trial_;
    Router router_;
};

} // namespace

void merge_moves(Pushes& pushes, const Course& course, Effort& effort) {
    Moves moves;
    for (const Push push : pushes) {
        if (moves.empty() || moves.back().to != push.from) moves.push_back({push.from});
        moves.back().to = course.board->next[push.from][push.direction];
        moves.back().pushes.push_back(push);
    }
    Merger merger(course, effort);
    while (merger.improve(moves)) {
        pushes.clear();
        for (const Move& move : moves)
            pushes.insert(pushes.end(), move.pushes.begin(), move.pushes.end());
    }
}

} // namespace warren::solver
