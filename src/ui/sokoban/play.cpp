#include "ui/sokoban/play.hpp"

#include "ui/sokoban/glyphs.hpp"
#include "ui/widgets/panel.hpp"
#include "warren/core/text.hpp"

namespace warren::ui {

SokobanPlay::SokobanPlay(App& app, Playlist playlist)
    : PlayScreen(app), playlist_(std::move(playlist)),
      history_(sokoban::Game(playlist_.entry().board)), hints_(app, history_) {}

void SokobanPlay::press(Key key) {
    PlayScreen::press(key);
    update();
}

void SokobanPlay::toggle_warnings() {
    bool& warnings = app().settings().warnings;
    warnings = !warnings;
    say(warnings ? "Warnings are on." : "Warnings are off.");
}

void SokobanPlay::move(Heading heading) {
    hints_.interrupt();
    if (!game().won() && !history_.play(heading.direction)) bump();
}

Commands SokobanPlay::commands() {
    Commands all = view_commands();
    if (!game().won()) append(all, hints_.commands());
    if (hints_.watching()) return all;
    append(all, history_commands(history_, [this](Action cause) {
               hints_.interrupt();
               if (cause == Action::Restart) hints_.begin_try();
           }));
    all.push_back({Action::Warnings, "", "warnings of a lost position on and off",
                   [this] { toggle_warnings(); }});
    append(all, playlist_.commands(app()));
    if (game().won())
        all.push_back({Action::Confirm, "", "",
                       [this] { playlist_.at_end() ? app().close() : playlist_.go(app(), 1); }});
    return all;
}

std::optional<Guide> SokobanPlay::guide() const {
    return Guide{"walk, or push the box in your way",
                 {tile_legend(app().charset())},
                 "Push every box onto a goal. You can push one box at a time, and never pull.\n\n"};
}

Glyph SokobanPlay::look(Point tile) const {
    return hints_.look(tile).value_or(glyph_of(game().board()[tile]));
}

Chart SokobanPlay::chart() const {
    Chart chart = chart_of(game().board());
    chart.landmarks.push_back({game().player(), {"@", "@"}});
    return chart;
}

std::vector<Line> SokobanPlay::result() const {
    return {
        {{"Solved", Ink::Good}, {hints_.helped() ? " with the solver's help" : ""}},
        {{counted(history_.moves(), "move") + ", " + counted(game().pushes(), "push", "pushes")}},
        {},
        {{key_for(Action::Confirm), Ink::Key},
         {playlist_.at_end() ? " done   " : " next level   "},
         {key_for(Action::Restart), Ink::Key},
         {" play again"}}};
}

void SokobanPlay::draw(Canvas& canvas) {
    draw_status(canvas, playlist_.title(), playlist_.collection->title,
                counter("Moves", history_.moves()) + counter("Pushes", game().pushes()));
    draw_board(canvas, game().player());

    Line message;
    if (game().boxes_left() == 0 && !game().won())
        message = {
            {"Every box starts on a goal: push one off, then bring them all back.", Ink::Faint}};
    else if (history_.moves() == 0)
        message = {{"Push every box ", Ink::Faint},
                   span_of(glyph_of(sokoban::Tile::Box), canvas.charset()),
                   {" onto a goal ", Ink::Faint},
                   span_of(glyph_of(sokoban::Tile::Goal), canvas.charset()),
                   {" with the arrow keys.", Ink::Faint}};
    const Line hint = hints_.message();
    draw_message(canvas, hint.empty() ? message : hint);

    if (game().won()) draw_panel(canvas, result(), camera().area());
}

} // namespace warren::ui
