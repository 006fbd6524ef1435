"""The background work. Every worker runs all of it; locks and leases in the database make it count once."""

import logging
import threading
from collections.abc import Callable
from functools import partial

from uno_backend import metrics
from uno_backend.bots.thinker import Thinker
from uno_backend.errors import Unavailable
from uno_backend.matches import analyses, bot_turns, outages, timers
from uno_backend.notify import channels, outbox
from uno_backend.notify.notice import ChannelName
from uno_backend.store import expiry
from uno_backend.store.database import Database
from uno_backend.store.transaction import Chore

log = logging.getLogger(__name__)

Step = Callable[[], bool | None]
"""Does a bounded amount of work, and returns True if there is more."""


class Background:
    def __init__(self, db: Database, analyst: Thinker) -> None:
        self._db = db
        self._analyst = analyst
        self._player = Thinker(niceness=3)  # A process of its own, so that no reply waits for an analysis.
        self._bot_turns: dict[str, None] = {}
        self._bells: dict[str, threading.Event] = {}
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []
        self._gap = outages.GAP_AT_START
        self._closers: list[Step] = []

    def start(self) -> None:
        self._try("heartbeat", self._beat)  # Before any clock is judged.
        self.every(0.1, "heartbeat", self._beat)
        self.every(60, "bot", self._reply)
        self.every(2, "analysis", partial(analyses.work, self._db, self._analyst))
        self._db.on_chore = self._take_up
        self.every(0.25, "timers", partial(timers.sweep, self._db))
        self.every(60, "expiry", partial(expiry.purge, self._db))
        self.every(600, "outbox", partial(outbox.purge, self._db))
        for name in channels.configured(self._db.settings):
            self._try(name, partial(self._deliver, name))

    def every(self, seconds: float, name: str, step: Step) -> None:
        """Repeats a step after a pause, which a chore of the same name cuts short."""
        bell = self._bells[name] = threading.Event()

        def repeat() -> None:
            while not self._stopping.is_set():
                if not self._try(name, step):
                    bell.wait(seconds)
                    bell.clear()

        self._threads.append(threading.Thread(target=repeat, name=name, daemon=True))
        self._threads[-1].start()

    def stop(self) -> None:
        self._stopping.set()
        for bell in self._bells.values():
            bell.set()
        for thread in self._threads:
            thread.join(0.5)
        for close in self._closers:
            self._try("closing", close)

    def _take_up(self, chore: Chore) -> None:
        if chore.kind == "bot":
            self._bot_turns[chore.match_id] = None
        self._bells[chore.kind].set()

    def _reply(self) -> bool:
        waiting = list(self._bot_turns)
        for match_id in waiting:
            del self._bot_turns[match_id]
            self._try("bot", partial(bot_turns.reply, self._db, self._player, match_id))
        return bool(waiting)

    def _deliver(self, name: ChannelName) -> None:
        from uno_backend.notify.courier import Courier  # With its HTTP client, which other workers are spared.

        courier = Courier(self._db, name)
        self._closers.append(courier.close)
        self.every(0.2, name, courier.step)

    def _try(self, name: str, step: Step) -> bool | None:
        try:
            return step()
        except Unavailable as error:
            metrics.count("job_failures", name)
            log.warning("%s: %s", name, error)
            self._stopping.wait(0.5)
        except Exception:
            metrics.count("job_failures", name)
            log.exception("%s failed", name)
            self._stopping.wait(1)
        return False

    def _beat(self) -> None:
        if self._db.read(outages.is_beat_due):
            self._db.write(partial(outages.beat, gap=self._gap))
        self._gap = outages.GAP
