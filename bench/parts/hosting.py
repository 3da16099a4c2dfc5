"""Many hosted players in one data folder, each finishing the daily maze at five moves a second."""

import argparse
import json
import os
import pty
import re
import select
import sqlite3
import subprocess
import tempfile
import termios
import time
from contextlib import ExitStack, closing
from pathlib import Path

KEYS = str.maketrans("lurd", "awds")
INTERVAL = 0.2
PATIENCE = 30


def add_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--players", type=int, default=100, help="players at once")
    group.add_argument("--timed-moves", type=int, default=100, help="moves to time for each player")


class Player:
    """`warren host` on a pseudo-terminal."""

    def __init__(self, warren: str, folder: str, name: str) -> None:
        self.name = name
        self.terminal, slave = pty.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        self.process = subprocess.Popen(
            [warren, "host", "--data-dir", folder, "--player", name],
            stdin=slave, stdout=slave, stderr=slave, start_new_session=True,
            env={"TERM": "xterm-256color", "LANG": "C.UTF-8", "SSH_ORIGINAL_COMMAND": "maze daily"},
        )
        os.close(slave)
        self.waiting: list[float] = []  # When each key that has had no answer was sent.

    def send(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())

    def wait_for(self, text: bytes) -> None:
        seen = b""
        while text not in seen:
            if not select.select([self.terminal], [], [], PATIENCE)[0]:
                raise SystemExit(f"{self.name} never saw {text!r}, only {seen[-500:]!r}")
            seen += os.read(self.terminal, 65536)

    def start(self) -> None:
        self.wait_for(b"Welcome")
        self.send(self.name + "\r")
        self.wait_for(b"Moves")

    def mebibytes(self) -> float:
        """Proportional set size: shared pages count once over all the players."""
        words = Path(f"/proc/{self.process.pid}/smaps_rollup").read_text().split()
        return int(words[words.index("Pss:") + 1]) / 1024

    def close(self) -> None:
        self.process.terminate()
        os.close(self.terminal)
        self.process.wait()


def column(folder: str, query: str) -> list[str]:
    with closing(sqlite3.connect(f"{folder}/warren.db")) as database:
        return [str(row[0]) for row in database.execute(query)]


def keys_to_win(warren: str) -> str:
    """A scout's save holds the recipe of today's maze."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(Player(warren, folder, "scout")) as scout:
            scout.start()
            scout.send("wasd")
            time.sleep(1)
        recipe = re.search(r"(\w+) (\d+) (\d+) (\d+)", column(folder, "SELECT CAST(origin AS TEXT) FROM games")[0])
    if recipe is None:
        raise SystemExit("the daily maze's save has no recipe")
    options = "--algorithm {} --size {}x{} --seed {}".format(*recipe.groups()).split()
    maze = subprocess.check_output([warren, "generate", "maze", *options])
    answer = subprocess.check_output([warren, "solve", "-", "--method", "shortest", "--json"], input=maze)
    return str(json.loads(answer)["solution"]).lower().translate(KEYS)


def listen(players: dict[int, Player], until: float, delays: list[float]) -> None:
    """Every move changes the screen, so the next output answers all the keys before it."""
    while True:
        ready = select.select(players, [], [], max(0.0, until - time.monotonic()))[0]
        now = time.monotonic()
        for terminal in ready:
            os.read(terminal, 65536)
            delays += [now - sent for sent in players[terminal].waiting]
            players[terminal].waiting.clear()
        if now >= until:
            return


def play(players: dict[int, Player], keys: str, timed: int) -> list[float]:
    """The way up to the timed moves is typed in one go, so any day's maze takes as long."""
    delays: list[float] = []
    for player in players.values():
        player.send(keys[:-timed])
    listen(players, time.monotonic() + 2, delays)
    due = time.monotonic()
    for key in keys[-timed:]:
        for player in players.values():
            player.waiting.append(time.monotonic())
            player.send(key)
            due += INTERVAL / len(players)
            listen(players, due, delays)
    listen(players, time.monotonic() + 2, delays)
    if any(player.waiting for player in players.values()):
        raise SystemExit("a key had no answer after two seconds")
    return sorted(delays)


def run(arguments: argparse.Namespace) -> None:
    keys = keys_to_win(arguments.warren)
    load = os.getloadavg()[0]
    with tempfile.TemporaryDirectory() as folder:
        with ExitStack() as stack:
            players = [stack.enter_context(closing(Player(arguments.warren, folder, f"player{n}")))
                       for n in range(arguments.players)]
            for player in players:
                player.start()
            delays = play({player.terminal: player for player in players}, keys, arguments.timed_moves)
            memory = sum(player.mebibytes() for player in players) / len(players)
        scored = column(folder, "SELECT DISTINCT player FROM scores WHERE ranked")
    times = [f"{1000 * delays[int(share * (len(delays) - 1))]:.1f} ms" for share in (0.5, 0.99, 1)]
    print("| Players | Scores kept | Keys | Median | p99 | Longest | PSS a player | Load before |")
    print("|---|---|---|---|---|---|---|---|")
    cells = [len(players), len(scored), len(delays), *times, f"{memory:.1f} MiB", f"{load:.1f}"]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    if len(scored) != len(players):
        raise SystemExit("some scores were lost")
