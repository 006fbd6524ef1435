"""Applies rate limits."""

from functools import partial

from sqlalchemy import select

from uno_backend.core.limits.rates import Rate
from uno_backend.core.limits.shared import Counters
from uno_backend.core.tables import throttles
from uno_backend.store.database import Database
from uno_backend.store.ids import digest
from uno_backend.store.transaction import Tx


class Limiter:
    def __init__(self, db: Database, counters: Counters) -> None:
        self._db = db
        self._counters = counters

    def take(self, rate: Rate, client: str) -> None:
        """Counts a request, or raises `Refused`."""
        if not rate.everywhere:
            self._counters.take(rate, client, self._db.now())
            return
        key = digest(f"{rate.what} {rate.per} {client}")
        self._db.read(partial(_admit, rate, key))  # So that a flood is refused without the write lock.
        self._db.write(partial(_count, rate, key))


def _admit(rate: Rate, key: str, tx: Tx) -> int:
    return rate.take(tx.scalar(select(throttles.c.clear_at).where(throttles.c.key == key)) or 0, tx.now())


def _count(rate: Rate, key: str, tx: Tx) -> None:
    tx.lock(f"throttle {key}")
    tx.upsert(throttles, key=key, clear_at=_admit(rate, key, tx))
