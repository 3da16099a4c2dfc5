#pragma once

// Without this, curses turns `move`, `erase` and `clear` into macros.
#define NCURSES_NOMACROS
#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif

#include <curses.h>
