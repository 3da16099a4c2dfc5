#include "warren/dungeon/bots.hpp"

#include "dungeon/bots/careful.hpp"
#include "dungeon/field.hpp"

namespace warren::dungeon {
namespace {

class RandomBot : public Bot {
public:
    explicit RandomBot(Seed seed) : rng_(~seed) {}

    Move choose(const World& /*view*/, const std::vector<Relic>& offer) override {
        if (!offer.empty()) return {.kind = Move::Kind::Choose, .relic = rng_.pick(offer)};
        return rng_.percent(5) ? Move{Move::Kind::Wait} : Move::step(rng_.pick(directions));
    }

private:
    Rng rng_;
};

/// Heads for the stairs once it has their key, and otherwise for loot and the unexplored. It keeps
/// off spikes and pits, but walks through monsters and boxes as if they were not there.
class GreedyBot : public Bot {
public:
    Move choose(const World& view, const std::vector<Relic>& /*offer*/) override {
        const auto cost = [&](Point p) {
            const Ground ground = view.squares[p].ground;
            if (info(ground).solid || ground == Ground::Pit || ground >= Ground::VaultDoor)
                return Field::no_way;
            return (ground == Ground::Spikes ? 30 : 1) + 2 * view.squares[p].box;
        };
        const std::array<std::function<bool(Point)>, 3> goals{
            [&](Point p) {
                return view.hero.stair_key && view.squares[p].ground == Ground::Stairs;
            },
            [&](Point p) { return is_loot(view, p) || is_frontier(view, p); },
            [&](Point p) {
                return view.monster_at(p) != nullptr || view.squares[p].scent + 100 < view.turn;
            },
        };
        for (const auto& goal : goals) {
            const auto d = Field([&](Point p) { return p != view.hero.at && goal(p); }, cost)
                               .step_from(view.hero.at);
            if (World next = view; d && play_turn(next, Move::step(*d))) return Move::step(*d);
        }
        return {Move::Kind::Wait};
    }
};

constexpr std::array kinds{
    BotKind{"random",
            [](Seed seed) -> std::unique_ptr<Bot> { return std::make_unique<RandomBot>(seed); }},
    BotKind{"greedy", [](Seed) -> std::unique_ptr<Bot> { return std::make_unique<GreedyBot>(); }},
    BotKind{"careful", [](Seed) -> std::unique_ptr<Bot> { return std::make_unique<CarefulBot>(); }},
};

} // namespace

std::span<const BotKind> bots() {
    return kinds;
}

Run simulate(const BotKind& kind, Seed seed) {
    constexpr int max_tries = 20'000;
    Run run(seed);
    const std::unique_ptr<Bot> bot = kind.make(seed);
    for (int tries = 0; tries < max_tries && !run.over(); ++tries)
        run.play(bot->choose(run.view(), run.offer()));
    return run;
}

} // namespace warren::dungeon
