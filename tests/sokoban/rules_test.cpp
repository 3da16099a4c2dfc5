#include "support/catch.hpp"
#include "support/maps.hpp"
#include "warren/core/history.hpp"
#include "warren/core/rng.hpp"
#include "warren/sokoban/game.hpp"

using namespace warren;
using namespace warren::sokoban;
using test::board;
using test::drawing;
using test::route;

namespace {

std::string after(std::string_view level, std::string_view moves) {
    Game game(board(level));
    for (const Direction d : route(moves)) game.apply(d);
    return drawing(game.board());
}

bool wins(std::string_view level, std::string_view moves) {
    return replay(board(level), route(moves)).solved;
}

} // namespace

TEST_CASE("the player pushes one box, and never pulls", "[sokoban]") {
    CHECK(after("#@$ .#", "r") == "# @$.#");
    CHECK(after("#@$ .#", "rl") == "#@ $.#");
    CHECK(after("#@$.$.#", "r") == "# @*$.#");
    CHECK(after("#@* $.#", "r") == "# +$$.#");
}

TEST_CASE("a box does not push another box, or enter a wall", "[sokoban]") {
    CHECK(after("#@$$..#", "r") == "#@$$..#");
    CHECK(after("#@$* .#", "r") == "#@$* .#");
    CHECK(after("#.@$#", "r") == "#.@$#");
}

TEST_CASE("nothing leaves the grid", "[sokoban]") {
    CHECK(after("@.$", "lud") == "@.$");
    CHECK(after(".@$", "r") == ".@$");
    CHECK(test::contains(warnings(board(".@$")).at(0), "gap"));
}

TEST_CASE("a player adds 10 to the ground and a box adds 1, outside too", "[sokoban]") {
    Level level({1, 3}, Tile::Outside);
    level[{0, 0}] = Tile::Player;
    level[{0, 1}] = Tile::BoxOutside;
    Game game(level);
    game.apply(Direction::Right);
    CHECK(code(game.board()[{0, 0}]) == 0);
    CHECK(code(game.board()[{0, 1}]) == 109);
    CHECK(code(game.board()[{0, 2}]) == 100);
    CHECK(board(" ###|##@#|####")[{0, 0}] == Tile::Outside);
}

TEST_CASE("a level is won when every box is on a goal", "[sokoban]") {
    CHECK_FALSE(wins("######|#.@$ #|#    #|######", "l"));
    CHECK(wins("######|#+$  #|#    #|######", "drruL"));
    CHECK_FALSE(wins("#@*  #|#    #", "d"));
    CHECK(wins("#@*  #|#    #", "RdrruL"));
}

TEST_CASE("a replay corrects the case of its moves and stops at a refusal", "[sokoban]") {
    CHECK(replay(board("#@ $.#"), route("Rrl")).lurd == "rR");
    CHECK_FALSE(replay(board("#@ $.#"), route("ru")).legal);
}

TEST_CASE("an unplayable level says why", "[sokoban]") {
    CHECK(problems(board("#@$ $.#")) == std::vector<std::string>{"2 boxes but 1 goal"});
    CHECK(problems(board("# $.#")) == std::vector<std::string>{"there is no player"});
    CHECK(problems(board("#@$.#")).empty());
}

TEST_CASE("undo takes back a whole action, and a restart too", "[sokoban]") {
    History history(Game(board("#@$   .#")));
    history.play(Direction::Right);
    history.play(route("rr"));
    history.restart();
    CHECK(history.moves() == 0);
    history.undo();
    CHECK(to_lurd(history.line()) == "RRR");
    history.undo();
    CHECK(to_lurd(history.line()) == "R");
    history.redo();
    CHECK(history.game().pushes() == 3);
    history.play(Direction::Left);
    CHECK_FALSE(history.redo());
}

TEST_CASE("boxes are conserved, and undo and redo restore every position", "[sokoban]") {
    Rng rng(3);
    for (int round = 0; round < 30; ++round) {
        History history(Game(board("#######|# .   #|# $$* #|#  @$ #|# . . #|#######")));
        std::vector<Level> seen{history.game().board()};
        for (int i = 0; i < 100; ++i)
            if (rng.percent(4) ? history.restart() : history.play(rng.pick(directions)))
                seen.push_back(history.game().board());

        const Census count = census(history.game().board());
        CHECK((count.boxes == 4 && count.goals == 4 && count.players == 1));
        std::vector<Level> undone{history.game().board()};
        while (history.undo()) undone.insert(undone.begin(), history.game().board());
        CHECK(undone == seen);
        std::vector<Level> redone{history.game().board()};
        while (history.redo()) redone.push_back(history.game().board());
        CHECK(redone == seen);
    }
}
