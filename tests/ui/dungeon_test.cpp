#include "support/catch.hpp"
#include "support/player.hpp"
#include "ui/dungeon/keeper.hpp"
#include "ui/dungeon/stage.hpp"
#include "ui/dungeon/tiles.hpp"
#include "warren/dungeon/bots.hpp"
#include "warren/ui/start.hpp"

#include <algorithm>

namespace warren::test {
namespace {

using namespace dungeon;
using namespace std::chrono_literals;

Run played_by(std::string_view bot, Seed seed) {
    return simulate(*std::ranges::find(bots(), bot, &BotKind::name), seed);
}

/// The first state of some bot's run that `wanted` accepts, given the move that comes next.
std::pair<Run, Move> run_until(std::string_view bot,
                               const std::function<bool(const Run&, Move)>& wanted) {
    for (Seed seed = 1; seed <= 30; ++seed) {
        const Run whole = played_by(bot, seed);
        Run run(seed);
        for (const Move move : whole.moves()) {
            if (wanted(run, move)) return {run, move};
            run.play(move);
        }
    }
    throw std::logic_error("no run came to such a state");
}

void resume(Player& player, const Run& run) {
    ui::keep_run(player.app().store(), {run, {}});
    ui::open_dungeon(player.app());
}

Run saved(Player& player) {
    return Run::load(player.app().store().load("dungeon").value().state);
}

void step(Player& player, Direction d) {
    player.walk(std::string(1, letter(d)));
}

} // namespace

TEST_CASE("a dungeon run is kept at every move, and Continue opens it", "[ui][dungeon-ui]") {
    Player player;
    ui::open_dungeon(player.app(), 1);
    CHECK(player.sees("Depth 1"));
    player.type(".");
    CHECK(saved(player).turns() == 1);
    player.type(";\t\033m\033?\033i\033\033");
    CHECK(player.sees("Dungeon, depth 1, seed 1"));
    player.type("\n");
    CHECK(player.sees("Depth 1"));
    CHECK(saved(player).turns() == 1);
}

TEST_CASE("another seed asks before the run in progress is given up", "[ui][dungeon-ui]") {
    Player player;
    resume(player, Run(1));
    ui::open_dungeon(player.app(), 1);
    CHECK(player.sees("Depth 1"));
    ui::open_dungeon(player.app(), 2);
    CHECK(player.sees("A run is in progress"));
    const bool give_up = GENERATE(false, true);
    player.type(give_up ? "j\n" : "\n");
    CHECK(saved(player).seed() == (give_up ? 2 : 1));
}

TEST_CASE("a damaged run is reported and kept", "[ui][dungeon-ui]") {
    Player player;
    const std::string cut = Run(1).save().substr(0, 200);
    player.app().store().save({"dungeon", "Dungeon", "dungeon ", cut});
    ui::open_dungeon(player.app());
    CHECK(player.sees("The saved run could not be opened"));
    player.type("\n");
    CHECK(player.sees("Depth 1"));
    CHECK(player.app().store().load("dungeon-unread-1").value().state == cut);
}

TEST_CASE("death forgets the save, enters the score and can be replayed", "[ui][dungeon-ui]") {
    const auto [run, last] = run_until("greedy", [](Run next, Move move) {
        return move.kind == Move::Kind::Step && next.play(move) && next.over() && !next.won() &&
               next.view().cause != "spikes" && next.view().cause != "pit";
    });
    Player player;
    resume(player, run);
    step(player, last.direction);
    if (player.app().store().load("dungeon")) { // It was asked about a trap.
        player.pass(1s);
        step(player, last.direction);
    }
    CHECK(player.sees("Killed by the "));
    CHECK(player.sees("rank 1"));
    CHECK_FALSE(player.app().store().latest());
    CHECK(player.app().store().scores("dungeon", 9).size() == 1);
    player.type("ennnnnnnnn");
    CHECK(player.sees("the end"));
    CHECK(player.app().store().scores("dungeon", 9).size() == 1);
}

TEST_CASE("a pit asks for the key again, and a held key does not answer", "[ui][dungeon-ui]") {
    Direction way{};
    const auto by_pit = [&](const Run& run, Move /*next*/) {
        const World& view = run.view();
        return view.monsters.empty() && view.hero.hearts > 1 && view.hero.held == 0 &&
               std::ranges::any_of(directions, [&](Direction d) {
                   way = d;
                   return view.squares[view.hero.at + d].ground == Ground::Pit;
               });
    };
    const Run run = run_until("greedy", by_pit).first;
    Player player;
    resume(player, run);
    for (int repeat = 0; repeat < 30; ++repeat) {
        step(player, way);
        player.pass(33ms);
    }
    CHECK(player.sees("Press the key again"));
    CHECK(saved(player).turns() == run.turns());
    player.pass(200ms);
    step(player, way);
    CHECK(saved(player).view().depth == run.view().depth + 1);
}

TEST_CASE("a relic is chosen from a panel, and then listed", "[ui][dungeon-ui]") {
    const Run run =
        run_until("careful", [](const Run& now, Move) { return !now.offer().empty(); }).first;
    Player player;
    resume(player, run);
    player.type(".");
    CHECK(player.sees("Take one relic"));
    player.type("j\n");
    CHECK(saved(player).view().hero.has(run.offer()[1]));
    player.type("i");
    CHECK(player.sees("> " + std::string(info(run.offer()[1]).name)));
}

TEST_CASE("a square shows a ! if and only if it is struck", "[ui][dungeon-ui]") {
    const auto charset = GENERATE(ui::Charset::Ascii, ui::Charset::Unicode);
    const Run whole = played_by("greedy", 2);
    Run run(2);
    int faults = 0;
    for (const Move move : whole.moves()) {
        run.play(move);
        if (run.view().monsters.empty()) continue;
        for (const Point p : Points(floor_size))
            for (const bool struck : {false, true})
                if (ui::dungeon_tile(run, p, struck, true, charset).text.ends_with('!') != struck)
                    ++faults;
    }
    CHECK(faults == 0);
}

TEST_CASE("long news is wrapped, and none is lost", "[ui][dungeon-ui]") {
    const ui::Messages news{{"The rat is crushed against the wall."}, {"One."}, {"Two."}};
    std::string text;
    for (const ui::Line& line : ui::flowed(news, 20)) {
        for (const ui::Span& span : line) text += span.text;
        text += '|';
    }
    CHECK(text == "The rat is crushed|against the wall.|One. Two.|");
}

} // namespace warren::test
