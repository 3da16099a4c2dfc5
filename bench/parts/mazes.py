"""Processor time to make and solve 4000x4000 mazes, beside Daedalus if it is given."""

import argparse
import statistics
import subprocess
import tempfile
from pathlib import Path

from measure import measure

SIDE = 4000
TENTH_SIDE = 1265  # A tenth of the cells.
DAEDALUS_NAMES = {"division": "Division", "backtracker": "Recursive", "prim": "Prim"}
SOLVES = 5


def add_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--daedalus", metavar="PROGRAM", help="Daedalus's command-line build")


def generate(warren: str, algorithm: str, side: int, seed: int = 1) -> list[str]:
    return [warren, "generate", "maze", f"--size={side}x{side}", f"--algorithm={algorithm}", f"--seed={seed}"]


def daedalus_seconds(program: str, commands: str, repeats: int) -> float:
    tiles = 2 * SIDE + 1
    return measure([program, f"Size {tiles} {tiles} 0 0 {commands}"], repeats).seconds


def print_row(job: str, seconds: float, mebibytes: float, scaling: str, peer: float | None) -> None:
    against = f"{peer:.2f} s | {peer / seconds:.1f}" if peer else "- | -"
    print(f"| {job} | {seconds:.2f} s | {mebibytes:.0f} MiB | {scaling} | {against} |", flush=True)


def solve_row(warren: str, daedalus: str | None) -> None:
    """How far a search goes is luck, so both programs get the mean over several mazes."""
    ours, theirs, writing, peak = [], [], [], 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "maze.txt"
        for seed in range(1, SOLVES + 1):
            with path.open("wb") as file:
                subprocess.run(generate(warren, "backtracker", SIDE, seed), stdout=file, check=True)
            reading = measure([warren, "check", str(path)], 2).seconds
            solving = measure([warren, "solve", str(path), "--json"], 2)
            ours.append(solving.seconds - reading)
            writing.append(measure([warren, "convert", str(path)], 2).seconds - reading)
            peak = max(peak, solving.mebibytes)
            if daedalus:
                making = f"nRandomSeed {seed} Recursive"
                theirs.append(daedalus_seconds(daedalus, making + " SolveRecursive", 1) - daedalus_seconds(daedalus, making, 1))
    print_row("depth-first solve", statistics.mean(ours), peak, "-", statistics.mean(theirs) if theirs else None)
    print(f"Writing a maze as text takes {max(0, statistics.median(writing)):.2f} s.")


def run(arguments: argparse.Namespace) -> None:
    print("| Job | Warren | Memory | Against a tenth of the cells | Daedalus | Times as fast |")
    print("|---|---|---|---|---|---|")
    for algorithm, name in DAEDALUS_NAMES.items():
        cost = measure(generate(arguments.warren, algorithm, SIDE), 3)
        tenth = measure(generate(arguments.warren, algorithm, TENTH_SIDE), 3)
        peer = daedalus_seconds(arguments.daedalus, name, 3) if arguments.daedalus else None
        print_row(algorithm, cost.seconds, cost.mebibytes, f"{cost.seconds / tenth.seconds:.1f}", peer)
    solve_row(arguments.warren, arguments.daedalus)
