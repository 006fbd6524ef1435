"""How a worker shows the supervisor and its siblings that it runs: by times in memory that they share."""

import asyncio
import multiprocessing
import threading
import time
from collections.abc import Callable

_BEAT_SECONDS = 0.25
_LATE_SECONDS = 1.0
_LONGEST_START_SECONDS = 120


class Pulses:
    """For each worker, the `time.monotonic` of its latest beat, or 0. A successor takes over its place."""

    def __init__(self, workers: int) -> None:
        self.starting = multiprocessing.RawArray("d", workers)
        self.serving = multiprocessing.RawArray("d", workers)

    def latest(self, place: int) -> float:
        return float(max(self.starting[place], self.serving[place]))

    def longest_silence(self) -> float:
        """In seconds, among the workers that clients expect to be served by."""
        now = time.monotonic()
        return now - min(filter(None, self.serving[:]), default=now)


class Pulse:
    """One worker's side."""

    def __init__(self, pulses: Pulses, place: int) -> None:
        self._pulses = pulses
        self._place = place
        self._serving = pulses.serving
        self._has_started = threading.Event()
        self._has_stopped = threading.Event()

    def start(self) -> None:
        """A start may wait for the database, and no event loop runs yet. So a thread beats until one does."""
        threading.Thread(target=self._beat_while_starting, name="first pulse", daemon=True).start()

    def beat(self) -> None:
        """Call it on the event loop only. A busy loop is late for its timers, so each request beats too."""
        self._serving[self._place] = time.monotonic()

    async def beat_forever(self) -> None:
        self._has_started.set()
        try:
            while True:
                self.beat()
                await asyncio.sleep(_BEAT_SECONDS)
        finally:
            self._has_stopped.set()
            self._serving[self._place] = 0

    def watch(self, report: Callable[[float], object]) -> None:
        """Keeps reporting for how many seconds a worker has been frozen, be it this one or its predecessor."""

        def look() -> None:
            if (seconds := self._pulses.longest_silence()) > _LATE_SECONDS:
                report(seconds)

        def keep_looking() -> None:
            while not self._has_stopped.wait(_BEAT_SECONDS):
                look()

        look()
        threading.Thread(target=keep_looking, name="pulse watch", daemon=True).start()

    def _beat_while_starting(self) -> None:
        for _ in range(int(_LONGEST_START_SECONDS / _BEAT_SECONDS)):
            self._pulses.starting[self._place] = time.monotonic()
            if self._has_started.wait(_BEAT_SECONDS):
                return
