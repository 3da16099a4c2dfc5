"""Runs Warren's Sokoban solver, or a peer's, on levels given as XSB boards."""

import json
import os
import select
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# One thread, about 256 MiB and no tidying afterwards. Neither gets its own time option: Festival
# shares that among eight strategies in whole seconds, which leaves each nothing of a short limit.
PEER_OPTIONS = {
    "festival": "-cores 1 -extra_mem -4",
    "yass": "-memory 256 -optimize no -prompt no",
}
ONE_PUSH = "#####\n#@$.#\n#####\n"


@dataclass(frozen=True)
class Attempt:
    pushes: int | None  # None when it was not solved.
    seconds: float


@dataclass(frozen=True)
class Run:
    attempts: list[Attempt]
    mebibytes: float  # Peak resident memory. Linux counts no less than this script's own.


def parse_lines(text: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in text.splitlines()]


def ask(warren: str, *arguments: str, text: str = "") -> str:
    """What a command prints. A clean no is an answer; an error ends the benchmark."""
    done = subprocess.run([warren, *arguments], input=text, capture_output=True, encoding="utf-8", check=False)
    if done.returncode not in (0, 1):
        raise SystemExit(done.stderr.strip() or f"{warren}: exit status {done.returncode}")
    return done.stdout


def execute(command: list[str], folder: Path, limit: float | None = None) -> tuple[int, float, float]:
    """Exit status, wall-clock seconds and peak MiB. Output goes to the files `out` and `err`."""
    with (folder / "out").open("wb") as out, (folder / "err").open("wb") as err:
        # The child holds one end of this pipe, so the other becomes readable when it exits.
        exited, held = os.pipe()
        start = time.monotonic()
        with subprocess.Popen(
            command, cwd=folder, stdin=subprocess.DEVNULL, stdout=out, stderr=err, pass_fds=[held]
        ) as process:
            os.close(held)
            if not select.select([exited], [], [], limit)[0]:
                os.kill(process.pid, signal.SIGKILL)
            seconds = time.monotonic() - start
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        os.close(exited)
    return process.returncode, seconds, usage.ru_maxrss / 1024


def run_warren(warren: str, boards: list[str], limit: float, options: list[str]) -> Run:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "levels.xsb").write_text("\n".join(boards))
        command = [warren, "solve", "levels.xsb", "--json", "--time-limit", f"{limit:f}", *options]
        status, _, mebibytes = execute(command, folder)
        answers = parse_lines((folder / "out").read_text())
        if status not in (0, 1) or len(answers) != len(boards):
            error = (folder / "err").read_text()
            raise SystemExit(f"{error}{warren}: exit status {status} after {len(answers)} of {len(boards)} levels")
    attempts = [Attempt(each["pushes"] if each["status"] == "solved" else None, each["seconds"]) for each in answers]
    return Run(attempts, mebibytes)


class Peer:
    """Another solver. It gets a process for each level, and its start-up time for free."""

    def __init__(self, name: str, command: list[str], warren: str) -> None:
        self.name, self.command, self.warren = name, command, warren
        trials = [self._solve(ONE_PUSH, 60)[0] for _ in range(3)]
        if any(trial.pushes is None for trial in trials):
            raise SystemExit(f"{' '.join(command)}: did not solve a level of one push")
        self.start_up = min(trial.seconds for trial in trials)

    def run(self, boards: list[str], limit: float) -> Run:
        results = [self._solve(board, limit + self.start_up) for board in boards]
        attempts = [Attempt(each.pushes, max(0, each.seconds - self.start_up)) for each, _ in results]
        return Run(attempts, max(mebibytes for _, mebibytes in results))

    def _solve(self, board: str, limit: float) -> tuple[Attempt, float]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "level.sok").write_text(board)
            _, seconds, mebibytes = execute([self.command[0], "level.sok", *self.command[1:]], folder, limit)
            return Attempt(self._replay(folder), seconds), mebibytes

    def _replay(self, folder: Path) -> int | None:
        """The pushes of the solution left in `folder`, if it wins by Warren's rules."""
        for path in folder.glob("*[Ss]olutions.sok"):
            lines = path.read_text(errors="replace").splitlines()
            moves = "".join(line.strip() for line in lines if set(line.strip()) <= set("lurdLURD"))
            if moves:
                verify = ["verify", str(folder / "level.sok"), "--moves", "-", "--json"]
                replay = json.loads(ask(self.warren, *verify, text=moves))
                if replay["solved"]:
                    return int(replay["pushes"])
        return None
