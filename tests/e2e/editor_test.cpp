#include "support/catch.hpp"
#include "support/pty.hpp"

namespace warren::test {

TEST_CASE("a level is drawn, outlives a lost link, and is played from its file", "[e2e][editor]") {
    const TempDir data;
    const Arguments edit{"edit", "--data-dir", data.path()};
    Pty first(edit);
    first.wait_for("What would you like to draw?");
    first.send("\r6x3\r");
    first.wait_for("there is no player");
    first.send("@d$");
    first.wait_for("1 box but 0 goals");
    first.hang_up();
    first.wait_for_exit();

    Pty second(edit);
    second.wait_for("You left a draft");
    second.send("\r");
    second.wait_for("1 box but 0 goals");
    second.send("ddd.");
    second.wait_for("Solvable");
    second.send("vmine\r");
    second.wait_for("Saved to");
    second.send("q");
    CHECK(second.wait_for_exit() == 0);
    CHECK(data.read("levels/mine.xsb") == "######\n#@$ .#\n######\n");

    Pty game({data.path("levels/mine.xsb")});
    game.wait_for("Moves 0");
    game.send("dd");
    game.wait_for("Solved");
}

TEST_CASE("the editor stays open when the draft cannot be kept", "[e2e][editor]") {
    const TempDir folder;
    Pty editor({"edit", "--data-dir", folder.write("a-file", "") + "/data"});
    editor.wait_for("What would you like to draw?");
    editor.send("\r\r@q");
    editor.wait_for("Keep them as a draft");
    editor.send("s\r");
    editor.wait_until([&] { return editor.shows("Editor: New level"); }, "the editor");
    editor.send("q");
    editor.wait_for("Keep them as a draft");
}

TEST_CASE("the editor refuses what it cannot open, and says why", "[e2e][editor]") {
    const TempDir folder;
    const std::string level = folder.write("a.xsb", "#####\n#@$.#\n#####\n");
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"edit", level, "--level", "3"}, "--level 2 adds one"},
        {{"edit", folder.write("b.xsb", "#####\n#@$?.#\n#####\n")}, "b.xsb:2:4:"},
        {{"edit", folder.path()}, "not an ordinary file"},
        {{"edit", "--level", "1"}, "needs a FILE"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Outcome outcome = run_warren(arguments);
        CAPTURE(outcome.err);
        CHECK(outcome.status == 2);
        CHECK(contains(outcome.err, cause));
    }
}

} // namespace warren::test
