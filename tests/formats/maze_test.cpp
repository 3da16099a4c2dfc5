#include "support/catch.hpp"
#include "support/maps.hpp"
#include "warren/formats/read.hpp"

using namespace warren;
using namespace warren::formats;
using Pairs = std::vector<std::pair<std::string, std::string>>;

namespace {

maze::Maze maze_in(const std::string& text, const ReadOptions& options = {}) {
    const Entry entry = read(text, options).entries.at(0);
    REQUIRE(entry.maze);
    return *entry.maze;
}

} // namespace

TEST_CASE("one maze reads the same in every form", "[formats]") {
    for (const char* text : {
             "%%%%%\n%P .%\n%%%%%",
             "*****\n*s g*\n*****",
             "XXXXX\nxA Bx\nXXXXX",
             "█████\n█^ E█\n█████",
             "3 5\n#####\n#S.F#\n#####",
             "# My maze\n#####\n#S E#\n#####\nWalls are #, as usual.",
             "**********\n\n\t#####  \n\t#S E#\n\t#####",
             "> ```\n> #####\n> #S E#\n> #####\n> ```",
             "maze = [\"#####\",\n  \"#S E#\",\n  \"#####\"];",
             "3 5\n11111\n1S0F1\n11111",
             "1;1;1;1;1\n1;S;0;E;1\n1;1;1;1;1",
             "{\"maze\": [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]}",
             "int m[3][5] = {{1,1,1,1,1}, // top\n{1,0,0,0,1},\n{1,1,1,1,1}};",
             "1 1 1 1 1\n1 2 2 2 1\n1 1 1 1 1",
             "+---+---+\n| S   G |\n+---+---+",
             "Title\n  o--o--o\n  |s   g|\n  o--o--o",
             "type octile\nheight 3\nwidth 5\nmap\n@@T@@\n@.S.@\n@@@@@",
         }) {
        INFO(text);
        CHECK(maze_in(text) == test::drawn_maze("#####|#S E#|#####"));
    }
    CHECK(maze_in("D3\nD6\n\n0,0\n0,1\nESW") == test::drawn_maze("#####|#S  #|### #|#E  #|#####"));
    CHECK(maze_in("S..\n.#.\n..G") == test::drawn_maze("S  | # |  E"));
}

TEST_CASE("a legend settles what characters mean", "[formats]") {
    const maze::Maze meant = test::drawn_maze("#####|#S E#|#####");
    CHECK(maze_in("#####\n#@$S#\n#####", {.legend = Legend{U"#", U"@", U"S"}}) == meant);
    CHECK(maze_in("4 0 0 0 4\n0 2 1 3 0\n4 0 0 0 4", {.legend = Legend{U"04", U"2", U"3"}}) ==
          meant);
}

TEST_CASE("a maze that could mean two things is refused", "[formats]") {
    for (const auto& [text, said] : Pairs{
             {"#####\n#S?E#\n#####", "--legend"},
             {"#####\n#SFE#\n#####", "--legend"},
             {"%%%%%\n%P..%\n%%%%%", "several dots"},
             {"1 1 1 1\n1 2 3 1\n1 1 1 1", "--legend"},
             {"00000\n01110\n00000", "--legend wall=0"},
             {"1 0 1\n1 0 1\n\n1 0 1\n1 0 1", "one maze"},
             {"1,,0,1\n1,,0,1", "an empty cell"},
             {"['#','#']\n['S','E']", "source code"},
             {"D3\nD7", "disagree"},
             {"+--+--+\n|S | E|\n+--+--+\n|     |", "last line of posts"},
             {"type octile\nheight 2\nwidth 2\nmap\n..", "fewer"},
         }) {
        INFO(text);
        std::string cause;
        try {
            read(text);
        } catch (const ReadError& error) {
            cause = error.what();
        }
        CHECK(test::contains(cause, said));
    }
}

TEST_CASE("tile codes may be nested arrays", "[formats]") {
    const std::string board = "[[98,98,98,98,98],[98,10,1,2,98],[98,98,98,98,98]]";
    const Collection set = read("levels = [" + board + "," + board + "]");
    REQUIRE(set.entries.size() == 2);
    for (const Entry& entry : set.entries) CHECK(test::drawing(entry.board) == "#####|#@$.#|#####");
}
