"""Where waiters sleep. All of it runs on the event loop.

A wake-up is only a hint to read the database again. Hints can be lost, so every few seconds the hub also compares
what its waiters have seen with what is stored.
"""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial

from uno_backend.errors import Unavailable
from uno_backend.matches import sync
from uno_backend.store.database import Database

POLL_SECONDS = 5.0
_POLL_BATCH = 500

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._sleepers: dict[str, dict[asyncio.Future[None], int]] = {}
        self.turns = asyncio.Semaphore(16)
        """For reading again, so that a crowd which wakes at once does not queue ahead of the next move."""
        self.closed = False
        self.tick = 0
        # The tick of each topic's latest hint, for this round of polling and the one before.
        self._hinted: dict[str, int] = {}
        self._hinted_before: dict[str, int] = {}

    def hint(self, topics: Iterable[str]) -> None:
        self.tick += 1
        for topic in topics:
            self._hinted[topic] = self.tick
            for sleeper in self._sleepers.get(topic, ()):
                wake(sleeper)

    async def sleep(self, sleeper: "asyncio.Future[None]", topic: str, mark: int, tick: int, seconds: float) -> None:
        """Until there may be news, or somebody wakes `sleeper`. `tick` is from before the caller last read."""
        if self.closed or seconds <= 0 or (self._hinted.get(topic) or self._hinted_before.get(topic, 0)) > tick:
            return
        self._sleepers.setdefault(topic, {})[sleeper] = mark
        timer = sleeper.get_loop().call_later(seconds, wake, sleeper)
        try:
            await sleeper
        finally:
            timer.cancel()
            del self._sleepers[topic][sleeper]
            if not self._sleepers[topic]:
                del self._sleepers[topic]

    def close(self) -> None:
        self.closed = True
        self.hint(self._sleepers)

    async def poll_forever(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self._hinted, self._hinted_before = {}, self._hinted
            try:
                await self.poll()
            except Unavailable:
                pass  # The heartbeat reports it.
            except Exception:
                log.exception("Polling for waiters failed")

    async def poll(self) -> None:
        topics = list(self._sleepers)
        for start in range(0, len(topics), _POLL_BATCH):
            marks = await asyncio.to_thread(self._db.read, partial(sync.marks, ids=topics[start : start + _POLL_BATCH]))
            for topic, stored in marks.items():
                for sleeper, seen in self._sleepers.get(topic, {}).items():
                    if stored > seen:
                        wake(sleeper)


def wake(sleeper: "asyncio.Future[None]") -> None:
    if not sleeper.done():
        sleeper.set_result(None)
