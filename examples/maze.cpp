#include <warren/formats/write.hpp>
#include <warren/maze/generate.hpp>

#include <iostream>

int main() {
    const auto maze = warren::maze::generate({.cells = {.rows = 5, .cols = 12}, .seed = 7});
    warren::formats::write_ascii(std::cout, maze);
    std::cout << warren::maze::shortest_route(maze, maze.start).value().size() << " moves\n";
}
