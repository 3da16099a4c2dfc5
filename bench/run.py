#!/usr/bin/env python3
"""Runs benchmarks. Each file in parts/ is one, with `add_arguments` and `run`."""

import argparse
import importlib
import sys
from pathlib import Path


def main() -> int:
    names = sorted(path.stem for path in Path(__file__).with_name("parts").glob("*.py"))
    parts = {name: importlib.import_module(f"parts.{name}") for name in names}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(names)} (default: all)")
    parser.add_argument("--warren", default="build/warren", help="the program to measure")
    for name, part in parts.items():
        part.add_arguments(parser.add_argument_group(name, part.__doc__))
    arguments = parser.parse_args()
    for name in arguments.parts:
        if name not in parts:
            parser.error(f"expected one of {', '.join(names)}, not '{name}'")
    for name in arguments.parts or names:
        print(f"== {name}", flush=True)
        parts[name].run(arguments)
    return 0


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.exit(main())
