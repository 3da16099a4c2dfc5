"""Time to generate Sokoban levels, and their fewest pushes as the optimal solver counts them."""

import argparse
import json
import statistics
import subprocess
import time

REQUESTS = (("8x8", 3), ("10x10", 4), ("12x12", 6))


def add_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--levels-each", type=int, default=20, help="levels of each size")


def output(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def run(arguments: argparse.Namespace) -> None:
    print("| Size | Boxes | Time | Least pushes | Median | Most |")
    print("|---|---|---|---|---|---|")
    for size, boxes in REQUESTS:
        options = f"--size {size} --boxes {boxes} --count {arguments.levels_each} --seed 1".split()
        start = time.monotonic()
        levels = output([arguments.warren, "generate", "sokoban", *options])
        seconds = time.monotonic() - start
        answers = output([arguments.warren, "solve", "-", "--optimal", "--jobs", "1", "--json"], levels)
        pushes = [json.loads(line)["pushes"] for line in answers.splitlines()]
        cells = [size, boxes, f"{seconds:.1f} s", min(pushes), statistics.median(pushes), max(pushes)]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
