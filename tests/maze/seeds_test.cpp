// Seeds are a promise: players share them, and saved games hold them. Never change these values.

#include "support/catch.hpp"
#include "warren/formats/write.hpp"
#include "warren/maze/generate.hpp"

#include <map>
#include <sstream>

using namespace warren;

namespace {

std::string text_of(const maze::Recipe& recipe) {
    std::ostringstream text;
    formats::write_ascii(text, maze::generate(recipe));
    return text.str();
}

/// The upper half of the text's FNV-1a hash.
std::uint32_t digest(const maze::Recipe& recipe) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char c : text_of(recipe))
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    return static_cast<std::uint32_t>(hash >> 32);
}

} // namespace

TEST_CASE("a seed gives the maze that it always has", "[maze]") {
    CHECK(text_of({{2, 3}, &maze::algorithm_for(3), 1}) == "#######\n"
                                                           "S   # #\n"
                                                           "### # #\n"
                                                           "#     E\n"
                                                           "#######\n");

    constexpr std::array<Seed, 3> seeds{0, 1, UINT64_MAX};
    const std::map<std::string_view, std::array<std::uint32_t, 3>> pinned{
        {"division", {0xf2b639e2, 0x6294de96, 0x5373f214}},
        {"backtracker", {0x6f7682dc, 0x8ba7d040, 0x77c5b6e2}},
        {"prim", {0x5e5909b4, 0xaa00cfa9, 0x8632f8d8}},
        {"kruskal", {0xd8621e70, 0xb9289cdd, 0xbd722d92}},
        {"wilson", {0x09200589, 0x3b3f6c88, 0x00be8662}},
        {"eller", {0xb1129006, 0x16e65afd, 0x1e8e390e}},
        {"hunt-and-kill", {0xdf805b74, 0x1be7cd8f, 0x18e399b5}},
    };
    for (const maze::Algorithm& algorithm : maze::algorithms()) {
        CAPTURE(algorithm.name);
        for (std::size_t i = 0; i < seeds.size(); ++i)
            CHECK(digest({{23, 37}, &algorithm, seeds[i]}) == pinned.at(algorithm.name)[i]);
    }
    CHECK(digest({{23, 37}, &maze::algorithm_for(3), 1, 50}) == 0x99327b7e);
}
