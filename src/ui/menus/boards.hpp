#pragma once

#include "ui/screen.hpp"
#include "warren/maze/generate.hpp"

namespace warren::ui {

/// The best `limit` of a board, a line each, with the names of those who have one.
std::vector<Line> board_lines(App& app, const std::string& board, std::size_t limit);

maze::Recipe daily_maze();

/// Enters a win on the board of today's maze.
void enter_daily_maze(App& app, const store::Win& win, bool first_try);

} // namespace warren::ui
