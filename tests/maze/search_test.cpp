#include "support/catch.hpp"
#include "support/maps.hpp"
#include "warren/core/rng.hpp"
#include "warren/maze/game.hpp"
#include "warren/maze/search.hpp"

using namespace warren;
using namespace warren::maze;
using test::drawn_maze;

namespace {

std::string marked(std::string_view drawing, Method method = Method::DepthFirst,
                   const Order& order = default_order) {
    const Maze maze = drawn_maze(drawing);
    const Marks marks = solve(maze, maze.start, method, order).marks;
    std::string digits;
    for (const Point p : marks.points()) {
        if (p.col == 0 && p.row > 0) digits += '|';
        digits += static_cast<char>('0' + static_cast<int>(marks[p]));
    }
    return digits;
}

Game game_of(std::string_view drawing) {
    return Game(std::make_shared<Maze>(drawn_maze(drawing)));
}

} // namespace

TEST_CASE("the solver marks its route 2 and its dead ends 3", "[maze]") {
    CHECK(marked("S  E| ## ") == "2222|3110");
    CHECK(marked("S  E| ## ", Method::DepthFirst, parse_order("rdlu").value_or(default_order)) ==
          "2222|0110");
    CHECK(marked("S #E|  # ") == "3310|3310");
    CHECK(marked("S E|   ") == "202|222");
    CHECK(marked("S E|   ", Method::Shortest) == "222|000");
}

TEST_CASE("an order names each direction once", "[maze]") {
    CHECK(parse_order("DRLU") == default_order);
    for (const char* bad : {"", "DRL", "DRLL", "DRLUD", "DRLX"}) CHECK_FALSE(parse_order(bad));
}

TEST_CASE("the recursive and the stepped search leave the same marks", "[maze]") {
    Rng rng(2);
    for (int round = 0; round < 500; ++round) {
        const Size size{rng.between(1, 14), rng.between(1, 20)};
        Maze maze{BitGrid(size)};
        const int open_percent = rng.between(50, 95);
        for (const Point p : maze.open.points()) maze.open.set(p, rng.percent(open_percent));
        maze.start = {rng.below(size.rows), rng.below(size.cols)};
        maze.exits = {{rng.below(size.rows), rng.below(size.cols)}};
        Order order = default_order;
        rng.shuffle(order);

        Search search(maze, maze.start, order);
        while (!search.finished()) search.step(rng.between(1, 9));
        const Solution stepped = std::move(search).result();
        const Solution recursive = solve_recursively(maze, maze.start, order);
        CAPTURE(round);
        CHECK(stepped.marks == recursive.marks);
        CHECK(stepped.route == recursive.route);
    }
}

TEST_CASE("no corridor is long enough to overflow the stack", "[maze]") {
    for (const std::size_t length : {max_recursive_tiles, std::size_t{2'000'000}}) {
        const Maze maze = drawn_maze('S' + std::string(length - 2, ' ') + 'E');
        CHECK(solve(maze, maze.start).route.value_or(Route{}).size() == length - 1);
    }
}

TEST_CASE("walls and the edge block, and an exit ends the walk", "[maze]") {
    Game game = game_of("SE |#  ");
    CHECK_FALSE(game.apply(Direction::Down));
    CHECK_FALSE(game.apply(Direction::Left));
    CHECK(game.apply(Direction::Right));
    CHECK(game.won());
    CHECK_FALSE(game.apply(Direction::Right));
}

TEST_CASE("a run follows bends and stops where there is a choice", "[maze]") {
    const auto run = [](std::string_view drawing) {
        return letters(game_of(drawing).run(Direction::Right));
    };
    CHECK(run("S  ##|## ##|#    ") == "rrdd");
    CHECK(run("S    |## ##") == "rr");
    CHECK(run("S E  ") == "rr");
    CHECK(run("S   |    ") == "rrr");
    CHECK(run("S  | # |   ") == "rrddlluu");
    CHECK(run("S#").empty());
}
