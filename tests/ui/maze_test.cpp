#include "support/catch.hpp"
#include "support/player.hpp"
#include "warren/ui/start.hpp"

using namespace warren;
using namespace std::chrono_literals;
using test::Player;

namespace {

constexpr std::string_view fork_maze = "#######\n"
                                       "S     E\n"
                                       "### ###\n"
                                       "### ###\n"
                                       "#######\n";

void open_form(Player& player) {
    while (!test::contains(player.screen(), "> Maze")) player.walk("d");
    player.type("\n");
}

} // namespace

TEST_CASE("the form starts with the size that fits the terminal", "[ui]") {
    Player player({40, 120});
    open_form(player);
    player.type("\n");
    CHECK(player.soon_sees("Prim 29x18"));
    CHECK(player.sees("seed "));
}

TEST_CASE("the form says what is wrong with a field", "[ui]") {
    const auto [keys, message] = GENERATE(table<std::string, std::string>({
        {"\b\b\n", "Width is empty: type 10 to 90."},
        {"9\n", "Width is too small: type 10 to 90."},
        {"\t46\t\n", "Height is too large: type 10 to 45."},
        {"\t\t0\n", "Difficulty is too small"},
        {"a", "Width takes digits only."},
    }));
    Player player;
    open_form(player);
    player.type(keys);
    CHECK(player.sees(message));
}

TEST_CASE("the generator can be watched, and skipped", "[ui]") {
    Player player;
    open_form(player);
    player.type("\t\t\t1\n");
    REQUIRE(player.soon_sees("Building: "));
    const std::string before = player.screen();
    player.pass(400ms);
    CHECK(player.screen() != before);
    player.type("\n");
    CHECK(player.sees("Moves 0"));
    CHECK_FALSE(player.app().animating());
}

TEST_CASE("the overlay shows the route and dead ends from where the player stands", "[ui]") {
    Player player;
    player.open(fork_maze);
    player.type("o");
    CHECK(player.soon_sees("@ • • • • • >>"));
    CHECK(player.sees("██× ██"));
    player.walk("rr");
    CHECK(player.soon_sees("4 steps to the exit"));
    player.type("f");
    CHECK(player.soon_sees("██  ██"));
    player.type("o");
    CHECK(player.sees("@       >>"));
}

TEST_CASE("the search can be paused, stepped and skipped", "[ui]") {
    Player player;
    player.open(fork_maze);
    player.type("v ..");
    CHECK_FALSE(player.app().animating());
    CHECK(player.sees("@ • •       >>"));
    player.type(" ");
    player.pass(100ms);
    CHECK(player.sees("@ • • •     >>"));
    player.type("\n");
    CHECK(player.soon_sees("6 steps to the exit"));
}

TEST_CASE("the win screen counts wrong steps, undone or not, and offers another try", "[ui]") {
    Player player;
    player.open(fork_maze);
    player.walk("rrrdd");
    player.pass(65s);
    player.type("uu");
    player.walk("rrr");
    CHECK(player.soon_sees("6 moves; the shortest route is 6"));
    CHECK(player.sees("2 wrong steps; time 1:05"));
    player.type("rDD");
    CHECK(player.sees("Flawless"));
}

TEST_CASE("undoing a restart brings back the try with its faults", "[ui]") {
    Player player;
    player.open(fork_maze);
    player.type("dadru");
    player.type("DD");
    CHECK(player.soon_sees("1 wrong step;"));
}

TEST_CASE("a bump rings once for a held key, and not when muted", "[ui]") {
    Player player;
    player.open(fork_maze);
    int rings = 0;
    for (int i = 0; i < 60; ++i) {
        player.walk("u");
        player.pass(i == 0 ? 500ms : 30ms);
        if (player.app().take_bell()) ++rings;
    }
    CHECK(rings == 1);
    player.pass(2s);
    player.walk("u");
    CHECK(player.app().take_bell());
    player.type("b");
    player.walk("d");
    CHECK_FALSE(player.app().take_bell());
}

TEST_CASE("the camera keeps the player in view and seldom moves", "[ui]") {
    const maze::Recipe recipe{{45, 90}, &maze::algorithm_for(2), 1};
    const maze::Maze maze = maze::generate(recipe);
    Route route = maze::shortest_route(maze, maze.start).value_or(Route{});
    route.resize(400);
    Player player;
    ui::open_maze(player.app(), recipe);
    REQUIRE(player.soon_sees("Moves 0"));
    int jumps = 0;
    Point before = player.app().draw().cursor().value_or(Point{});
    for (const Direction d : route) {
        player.walk(std::string(1, letter(d)));
        const ui::Canvas canvas = player.app().draw();
        const Point now = canvas.cursor().value_or(Point{});
        REQUIRE(canvas.cells()[now].character == U'@');
        if (distance(now, before) > 2) ++jumps;
        before = now;
    }
    CHECK(jumps > 0);
    CHECK(jumps < 20);
    player.type("m");
    CHECK(player.sees("@"));
    CHECK(player.sees(">"));
}
