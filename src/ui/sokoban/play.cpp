#include "ui/sokoban/play.hpp"

#include "ui/sokoban/glyphs.hpp"
#include "ui/widgets/panel.hpp"
#include "warren/core/text.hpp"

namespace warren::ui {

SokobanPlay::SokobanPlay(App& app, Playlist playlist)
    : PlayScreen(app), playlist_(std::move(playlist)),
      history_(sokoban::Game(playlist_.entry().board)) {}

void SokobanPlay::move(Heading heading) {
    if (!game().won() && !history_.play(heading.direction)) bump();
}

Commands SokobanPlay::commands() {
    Commands all = history_commands(history_, [](Action) {});
    append(all, view_commands());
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
    return glyph_of(game().board()[tile]);
}

Chart SokobanPlay::chart() const {
    Chart chart = chart_of(game().board());
    chart.landmarks.push_back({game().player(), {"@", "@"}});
    return chart;
}

std::vector<Line> SokobanPlay::result() const {
    return {
        {{"Solved", Ink::Good}},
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
    draw_message(canvas, message);

    if (game().won()) draw_panel(canvas, result(), camera().area());
}

} // namespace warren::ui
