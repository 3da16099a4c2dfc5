#include "solver/course.hpp"

#include <algorithm>

namespace warren::solver {

Course::Course(const Board& of, Mode way, Effort& effort)
    : board(&of), mode(way), sources(way == Mode::Push ? of.boxes : of.goals),
      targets(way == Mode::Push ? of.goals : of.boxes), is_target(of.size() + 1),
      live(of.size() + 1), nearest(of.size(), unreachable), players{of.player},
      distances_(of.size() * targets.size(), unreachable) {
    Position position(of, effort);
    Router router(of);
    router.survey(position, targets);
    for (std::size_t i = 0; i < targets.size(); ++i) {
        is_target[targets[i]] = 1;
        for (const Stop& stop : router.spread(position, other(mode), {&targets[i], 1})) {
            std::uint16_t& distance = distances_[stop.square * targets.size() + i];
            distance = std::min(distance, stop.steps);
            nearest[stop.square] = std::min(nearest[stop.square], stop.steps);
            live[stop.square] = 1;
        }
    }
    if (mode == Mode::Push) return;
    position.load(sources);
    Square free = 0;
    while (position.blocked(free)) ++free;
    position.walk_from(free);
    players = position.label_regions();
}

} // namespace warren::solver
