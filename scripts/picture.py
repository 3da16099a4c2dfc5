#!/usr/bin/env python3
"""Usage: picture.py WARREN OUT.svg. Plays each scene in tmux and draws the screens as one sheet."""

import itertools
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from xml.sax.saxutils import escape

COLS, ROWS = 72, 22
CELL_WIDTH, CELL_HEIGHT = 9, 18
PADDING, TITLE_HEIGHT, GAP = 12, 30, 14
PANEL_WIDTH = COLS * CELL_WIDTH + 2 * PADDING
PANEL_HEIGHT = ROWS * CELL_HEIGHT + 2 * PADDING + TITLE_HEIGHT
PAPER, FRAME, INK, FAINT = "#15161e", "#272938", "#e8e8ee", "#a9adc1"
PATIENCE = 60


@dataclass(frozen=True)
class Scene:
    arguments: str
    opening: str  # Text that shows when the program is ready for keys.
    keys: str = ""
    ending: str = ""  # Text that shows when the keys have done their work.


SCENES = (
    Scene("", "Dungeon"),
    Scene("maze --size 17x8 --difficulty 2 --seed 7", "Moves", "o", "to the exit"),
    Scene("levels/5-deep-burrows.sok --level 3", "Pushes", "o", "Winnable"),
    Scene("dungeon --seed 3", "Depth", "dwwwadddwwdddddssassddssaassddddddwwsss."),
)


@dataclass(frozen=True)
class Pen:
    colour: str = INK
    bold: bool = False
    reverse: bool = False


def capture(warren: str, scene: Scene) -> str:
    """The scene's last screen, with the escape codes of its colours."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:

        def tmux(*arguments: str) -> str:
            command = ["tmux", "-u", "-f", os.devnull, "-S", f"{folder}/socket", *arguments]
            return subprocess.check_output(command, encoding="utf-8")

        def settled(text: str, quiet: float = 0.3) -> str:
            before, deadline = "", time.monotonic() + PATIENCE
            while (screen := tmux("capture-pane", "-epN")) != before or text not in screen:
                if time.monotonic() > deadline:
                    raise SystemExit(f"warren {scene.arguments} never settled on {text!r}:\n{screen}")
                before = screen
                time.sleep(quiet)
            return screen

        tmux("new-session", "-d", "-x", str(COLS), "-y", str(ROWS),
             "env", "-i", "TERM=xterm-256color", "LC_ALL=C.UTF-8",
             warren, *scene.arguments.split(), "--data-dir", folder, "--config", os.devnull)
        try:
            settled(scene.opening)
            for key in scene.keys:  # One at a time: the dungeon drops keys typed ahead of danger.
                tmux("send-keys", "-l", key)
                settled("", 0.1)
            return settled(scene.ending)
        finally:
            tmux("kill-session")


def xterm_colour(index: int) -> str:
    """A colour of the cube or the grey ramp; the themes use none of the first sixteen."""
    if index >= 232:
        levels = [8 + 10 * (index - 232)] * 3
    else:
        levels = [(0, 95, 135, 175, 215, 255)[(index - 16) // step % 6] for step in (36, 6, 1)]
    return f"#{bytes(levels).hex()}"


def changed(pen: Pen, parameters: str) -> Pen:
    codes = (int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 38 and next(codes) == 5:
            pen = replace(pen, colour=xterm_colour(next(codes)))
        else:
            pen = {0: Pen(), 1: replace(pen, bold=True), 7: replace(pen, reverse=True),
                   39: replace(pen, colour=INK)}.get(code, pen)
    return pen


def rows_of(screen: str) -> Iterator[list[tuple[str, Pen]]]:
    pen = Pen()
    for line in screen.splitlines():
        row = []
        for parameters, character in re.findall(r"\x1b\[([0-9;]*)m|(.)", line):
            if character:
                row.append((character, pen))
            else:
                pen = changed(pen, parameters)
        yield row


def shapes(screen: str) -> Iterator[str]:
    """Blocks are rectangles and each letter has its own place, so that any font keeps the grid."""
    for row, cells in enumerate(rows_of(screen)):
        y = row * CELL_HEIGHT
        runs = itertools.groupby(enumerate(cells), lambda cell: (cell[1][0] == "█", cell[1][1]))
        for (solid, pen), group in runs:
            run = [(col * CELL_WIDTH, character) for col, (character, _) in group]
            if solid or pen.reverse:
                yield (f'<rect x="{run[0][0]}" y="{y}" width="{len(run) * CELL_WIDTH}" '
                       f'height="{CELL_HEIGHT}" fill="{pen.colour}"/>')
            letters = "".join(f'<text x="{x}" y="{y + 14}">{escape(c)}</text>' for x, c in run if c not in " █")
            if letters:
                weight = ' font-weight="bold"' if pen.bold else ""
                yield f'<g fill="{PAPER if pen.reverse else pen.colour}"{weight}>{letters}</g>'


def panel(index: int, scene: Scene, screen: str) -> str:
    x, y = index % 2 * (PANEL_WIDTH + GAP), index // 2 * (PANEL_HEIGHT + GAP)
    return "\n".join([
        f'<g transform="translate({x} {y})">',
        f'<rect width="{PANEL_WIDTH}" height="{PANEL_HEIGHT}" rx="10" fill="{FRAME}"/>',
        f'<rect x="2" y="{TITLE_HEIGHT}" width="{PANEL_WIDTH - 4}" '
        f'height="{PANEL_HEIGHT - TITLE_HEIGHT - 2}" rx="8" fill="{PAPER}"/>',
        f'<text x="{PADDING + CELL_WIDTH}" y="20" font-size="13" fill="{FAINT}">'
        f"$ warren {escape(scene.arguments)}</text>",
        f'<g transform="translate({PADDING} {TITLE_HEIGHT + PADDING})" shape-rendering="crispEdges">',
        *shapes(screen),
        "</g></g>",
    ])


def main() -> None:
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    warren = os.path.abspath(sys.argv[1])
    panels = [panel(index, scene, capture(warren, scene)) for index, scene in enumerate(SCENES)]
    width, height = 2 * PANEL_WIDTH + GAP, (len(SCENES) + 1) // 2 * (PANEL_HEIGHT + GAP) - GAP
    Path(sys.argv[2]).write_text("\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">',
        *panels,
        "</svg>\n",
    ]), encoding="utf-8")


if __name__ == "__main__":
    main()
