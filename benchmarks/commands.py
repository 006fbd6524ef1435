"""Running the product's command line, and reading what a command costs."""

import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks import servers


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int


def run(database_url: str, *arguments: str, code: Path = servers.CHECKOUT) -> Cost:
    """Its output goes to /dev/null. Memory is sampled, since the kernel's own peak includes the parent's."""
    environment = servers.without_settings() | servers.uno_environment(database_url, code)
    with tempfile.TemporaryFile() as log:
        began, peak = time.perf_counter(), 0
        with psutil.Popen([*servers.UNO, *arguments], env=environment, stdout=subprocess.DEVNULL, stderr=log) as child:
            while child.poll() is None:
                peak = max(peak, child.memory_info().rss)
                time.sleep(0.01)
        if child.returncode:
            log.seek(0)
            raise SystemExit(f"uno-backend {' '.join(arguments)} failed:\n{log.read().decode()}")
    return Cost(time.perf_counter() - began, peak)


def count_lines(database_url: str, *arguments: str) -> int:
    environment = servers.without_settings() | servers.uno_environment(database_url)
    with subprocess.Popen([*servers.UNO, *arguments], env=environment, stdout=subprocess.PIPE) as child:
        assert child.stdout
        lines = sum(1 for _ in child.stdout)
    if child.returncode:
        raise SystemExit(f"uno-backend {' '.join(arguments)} failed.")
    return lines
