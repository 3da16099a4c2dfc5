#pragma once

#include "term/curses.hpp"

namespace warren::term {

/// Starts curses on standard output. When this machine does not know `TERM`, or knows it as
/// unable to move its cursor, a common terminal stands in. Throws `NoTerminal` if none can.
SCREEN* start_curses();

} // namespace warren::term
