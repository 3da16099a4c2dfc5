#include "solver/deadlock/matching.hpp"

#include <bit>

namespace warren::solver {

Matching::Matching(const Course& course, Effort& effort)
    : course_(&course), words_((course.targets.size() + 63) / 64), walls_(*course.board, effort),
      router_(*course.board), owners_(course.targets.size()) {}

const Matching::Word* Matching::table_for(const Squares& frozen) {
    std::uint64_t key = 0;
    for (const Square s : frozen) key ^= course_->board->box_keys[s];
    if (const auto offset = offsets_.find(key)) return &tables_[*offset];

    if (bytes() > walls_.effort().cache_bytes()) {
        tables_.clear();
        offsets_ = {};
    }
    const std::size_t offset = tables_.size();
    tables_.resize(offset + words_ * course_->board->size());
    walls_.load(frozen);
    Squares open = course_->targets;
    std::erase_if(open, [&](Square s) { return walls_.blocked(s); });
    router_.survey(walls_, open);
    for (std::size_t i = 0; i < course_->targets.size(); ++i) {
        const Square target = course_->targets[i];
        const auto allow = [&](Square s) {
            tables_[offset + s * words_ + i / 64] |= Word{1} << i % 64;
        };
        allow(target);
        if (walls_.blocked(target)) continue;
        for (const Stop& stop : router_.spread(walls_, other(course_->mode), {&target, 1}))
            allow(stop.square);
    }
    offsets_.set(key, static_cast<std::uint32_t>(offset));
    return &tables_[offset];
}

/// Gives `box` a vacant target, or one whose owner can be given another.
bool Matching::assign(const Word* table, Square box) {
    const Word* reach = table + box * words_;
    for (std::size_t w = 0; w < words_; ++w) {
        if (const Word choice = reach[w] & vacant_[w]; choice != 0) {
            vacant_[w] ^= choice & -choice;
            owners_[64 * w + std::countr_zero(choice)] = box;
            return true;
        }
    }
    for (std::size_t w = 0; w < words_; ++w) {
        while (const Word choice = reach[w] & untried_[w]) {
            untried_[w] ^= choice & -choice;
            Square& owner = owners_[64 * w + std::countr_zero(choice)];
            if (!assign(table, owner)) continue;
            owner = box;
            return true;
        }
    }
    return false;
}

bool Matching::is_lost(const Position& position, const Squares& frozen) {
    const Word* table = table_for(frozen);
    position.effort().spend(position.boxes().size());
    vacant_.assign(words_, ~Word{0});
    for (const Square box : position.boxes()) {
        untried_.assign(words_, ~Word{0});
        if (!assign(table, box)) return true;
    }
    return false;
}

} // namespace warren::solver
