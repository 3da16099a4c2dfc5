"""A program on an 80x24 pseudo-terminal, at the far end of a link that may be slow."""

import fcntl
import math
import os
import re
import select
import struct
import subprocess
import termios
import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path

QUESTION = b"\x1b[6n"
ANSWER = b"\x1b[1;1R"
FRAME_GAP = 0.015  # Seconds of silence that part two frames.


@dataclass(frozen=True)
class Link:
    delay: float = 0  # Seconds, each way.
    rate: float = math.inf  # Bytes a second towards the terminal.
    answers: bool = True  # Whether the terminal reports its cursor when asked.


class Terminal:
    """Takes output as fast as it comes, as sshd does, and works out when it would be seen."""

    def __init__(self, command: list[str], variables: dict[str, str], link: Link = Link()) -> None:
        self.link = link
        self.received = b""
        self.sent_until = 0.0  # When the link will have sent all that it has been given.
        self.frames: list[int] = []  # Bytes in each burst of output.
        self.last_output = 0.0
        self.keys: deque[tuple[float, bytes]] = deque()
        self.answers: deque[tuple[float, bytes]] = deque()
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        environment = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **variables}
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment, start_new_session=True
        )
        os.close(slave)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def press(self, keys: bytes) -> None:
        self.keys.append((time.monotonic() + self.link.delay, keys))

    def pump(self, seconds: float) -> bool:
        """Carries both directions until output comes, or for `seconds`. True if output came."""
        end = time.monotonic() + seconds
        while True:
            queues = (self.keys, self.answers)
            for queue in queues:
                while queue and queue[0][0] <= time.monotonic():
                    os.write(self.master, queue.popleft()[1])
            until = min([end] + [queue[0][0] for queue in queues if queue])
            if select.select([self.master], [], [], max(0, until - time.monotonic()))[0]:
                self.take(os.read(self.master, 65536))
                return True
            if time.monotonic() >= end:
                return False

    def take(self, data: bytes) -> None:
        self.received += data
        if time.monotonic() - self.last_output > FRAME_GAP:
            self.frames.append(0)
        self.frames[-1] += len(data)
        self.last_output = time.monotonic()
        start = max(self.sent_until, time.monotonic())
        self.sent_until = start + len(data) / self.link.rate
        if self.link.answers and QUESTION in data:
            asked = start + (data.index(QUESTION) + len(QUESTION)) / self.link.rate
            self.answers.append((asked + 2 * self.link.delay, ANSWER))

    def run_for(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.pump(left)

    def settle(self, quiet: float) -> None:
        while self.pump(quiet):
            pass

    def wait_for(self, text: bytes) -> float:
        """Seconds from the start until `text` was written."""
        while text not in self.received:
            if not self.pump(10):
                raise SystemExit(f"{self.process.args!r} never wrote {text!r}")
        return time.monotonic() - self.started

    def mebibytes(self) -> float:
        """Peak resident memory."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    def wakes(self) -> int:
        """How often any of its threads has gone to sleep."""
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/status")
        pattern = r"\nvoluntary_ctxt_switches:\s*(\d+)"
        return sum(int(re.findall(pattern, task.read_text())[0]) for task in tasks)
