"""What one run of a program costs."""

import os
import subprocess
from dataclasses import dataclass


@dataclass(frozen=True)
class Cost:
    seconds: float  # Processor time, which other work on the machine disturbs least.
    mebibytes: float  # Peak resident memory. Linux counts no less than this script's own.


def measure(command: list[str], repeats: int = 1) -> Cost:
    """The least cost of some runs, with output thrown away. Exits if a run fails."""
    costs = []
    for _ in range(repeats):
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise SystemExit(f"{' '.join(command)}: exit status {process.returncode}")
        costs.append(Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
    return Cost(min(cost.seconds for cost in costs), min(cost.mebibytes for cost in costs))
