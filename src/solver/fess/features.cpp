#include "solver/fess/features.hpp"

#include <ranges>

namespace warren::solver {
namespace {

constexpr std::uint32_t fenced_worth = 1 << 16;

} // namespace

Surveyor::Surveyor(const Course& course, Plan plan, Effort& effort)
    : course_(&course), plan_(std::move(plan)), router_(*course.board), hotspots_(course, effort),
      rooms_(*course.board), worth_(course.board->size() + 1) {}

void Surveyor::Tally::add(Square s, int boxes) {
    const int role = stage->roles[s];
    missing -= boxes * (role & Plan::Required);
    wanted += boxes * (role & Plan::Wanted) / Plan::Wanted;
    astray += boxes * (role & Plan::Astray) / Plan::Astray;
}

void Surveyor::begin(Position& position) {
    const Board& board = *course_->board;
    regions_ = static_cast<int>(position.label_regions().size());
    for (Square s = 0; s < board.wall; ++s) worth_[s] = position.fenced(s) ? fenced_worth : 0;
    distance_ = 0;
    for (const Square box : position.boxes()) {
        distance_ += course_->nearest[box];
        for (const Square s : board.next[box]) ++worth_[s];
    }
    tallies_.clear();
    for (const Plan::Stage& stage : std::views::reverse(plan_.stages)) {
        Tally tally{&stage, stage.required, 0, 0};
        for (const Square box : position.boxes()) tally.add(box, 1);
        if (tally.missing <= 1) tallies_.push_back(tally);
    }
    position.effort().spend(plan_.stages.size() * position.count() / 3 + board.size() / 4);
}

std::span<const Stop> Surveyor::stops_of(Position& position, int box) {
    from_ = position.boxes()[box];
    hotspots_.lift(position, box);
    rooms_.lift(position, box);
    lifted_.clear();
    for (Tally tally : tallies_) {
        tally.add(from_, -1);
        if (tally.missing <= 1) lifted_.push_back(tally);
        if (tally.missing == 0) break;
    }

    const auto& sides = course_->board->next[from_];
    const unsigned reached = position.reached_sides(from_);
    for (const Square s : sides) --worth_[s];
    position.lift(box);
    const auto stops =
        router_.explore(position, course_->mode, course_->live, from_, reached, worth_.data());
    position.drop(box, from_);
    for (const Square s : sides) ++worth_[s];
    position.effort().spend(6 * stops.size());
    return stops;
}

Features Surveyor::measure(const Stop& stop) const {
    const Cuts& cuts = router_.cuts();
    const Square to = stop.square;
    Features features;
    for (Tally tally : lifted_) {
        tally.add(to, 1);
        if (tally.missing > 0) continue;
        features.packed = tally.stage->progress + tally.wanted;
        features.astray = tally.astray;
        break;
    }
    features.regions = regions_ - cuts.pieces(from_) + cuts.pieces(to);
    features.rooms = rooms_.count_with(to);
    features.hotspots = hotspots_.count_with(to);
    features.distance = distance_ - course_->nearest[from_] + course_->nearest[to];

    constexpr std::array<int, 16> bits{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

    const std::uint32_t worth = cuts.worth_of(to, stop.side);
    features.mobility = static_cast<int>(worth % fenced_worth) + bits[stop.sides];
    features.opened = static_cast<int>(worth / fenced_worth);
    return features;
}

} // namespace warren::solver
