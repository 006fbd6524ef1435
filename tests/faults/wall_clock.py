"""A wall clock that the run can set. Each process of the program reads its shift from one file."""

import mmap
import time
from pathlib import Path

VARIABLE = "FAULTS_WALL_CLOCK"
_BYTES = 8


class WallClock:
    def __init__(self, file):
        self.file = file
        file.write_bytes(bytes(_BYTES))
        self._shift = _shared_number(file)

    def jump(self, seconds):
        self._shift[0] += seconds


def follow(file):
    """From now on, this process's wall clock jumps with the `WallClock` of that file."""
    shift, true_time, true_time_ns = _shared_number(Path(file)), time.time, time.time_ns
    time.time = lambda: true_time() + shift[0]
    time.time_ns = lambda: true_time_ns() + shift[0] * 10**9


def _shared_number(file):
    with file.open("r+b") as opened:
        return memoryview(mmap.mmap(opened.fileno(), _BYTES)).cast("q")
