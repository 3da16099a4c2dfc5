"""Time and memory to read 10,000 and 100,000 levels. Linear growth is a ratio of 10."""

import argparse
import random
import subprocess
import tempfile
from pathlib import Path

from measure import Cost, measure

COUNTS = (10_000, 100_000)


def add_arguments(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--formats", default="sok,rle,slc,codes", help="with commas between")
    group.add_argument("--repeats", type=int, default=3, help="runs of each; the least counts")


def level(number: int, rng: random.Random) -> str:
    """A room of 7x5 to 16x12 tiles with a title and a solution."""
    width, height = rng.randint(5, 14), rng.randint(3, 10)
    pushes = rng.randint(1, width - 2)
    rows = [" " * width] * height
    rows[rng.randrange(height)] = ("@$" + " " * (pushes - 1) + ".").ljust(width)
    wall = "#" * (width + 2)
    board = "\n".join([wall, *(f"#{row}#" for row in rows), wall])
    return f"{board}\nTitle: Room {number}\n\nSolution\n{'R' * pushes}\n\n"


def cost(arguments: argparse.Namespace, source: Path, name: str) -> Cost:
    path = source.with_suffix(f".{name}")
    with path.open("wb") as out:
        convert = [arguments.warren, "convert", str(source), "--format", name]
        subprocess.run(convert, stdout=out, stderr=subprocess.DEVNULL, check=True)
    # Asking for the last level proves that all were read, and leaves printing out of the cost.
    return measure([arguments.warren, "check", str(path), "--level", source.stem], arguments.repeats)


def run(arguments: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        sources = [Path(folder, f"{count}.txt") for count in COUNTS]
        for count, source in zip(COUNTS, sources):
            rng = random.Random(1)
            with source.open("w") as out:
                out.writelines(level(number + 1, rng) for number in range(count))
        print(f"| Format | {COUNTS[0]:,} levels | {COUNTS[1]:,} levels | Time ratio | Memory ratio |")
        print("|---|---|---|---|---|")
        for name in arguments.formats.split(","):
            few, many = (cost(arguments, source, name) for source in sources)
            cells = [f"{each.seconds:.3f} s, {each.mebibytes:.0f} MiB" for each in (few, many)]
            ratios = [f"{many.seconds / few.seconds:.1f}", f"{many.mebibytes / few.mebibytes:.1f}"]
            print("|", " | ".join([f"`{name}`", *cells, *ratios]), "|", flush=True)
