"""The times when no server could take a move. Servers write a heartbeat, and a gap in it is downtime."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import BigInteger, bindparam, cast, select, union_all

from uno_backend.core.jobs import Job
from uno_backend.core.services import Services
from uno_backend.fast.statements import Query, tuples
from uno_backend.features.matches.tables import downtimes, heartbeat
from uno_backend.store.locks import Lock
from uno_backend.store.transaction import Tx
from uno_backend.times import SECOND

BEAT = SECOND // 2
GAP = 3 * BEAT
"""A longer gap between heartbeats is downtime. A shorter one may be a busy server."""
GAP_AT_START = 3 * BEAT // 2
"""When a server starts, a shorter gap counts, as it is likely that none was running."""


class Downtime(NamedTuple):
    began_at: int
    ended_at: int


_LAST_BEAT = tuples(select(heartbeat.c.beat_at))
_RECORDED = select(downtimes.c.began_at, downtimes.c.ended_at).where(downtimes.c.ended_at > bindparam("since"))
_OPEN_GAP = select(heartbeat.c.beat_at, cast(bindparam("now"), BigInteger)).where(
    heartbeat.c.beat_at < bindparam("silent_since")
)
_SINCE = Query(Downtime, _RECORDED)
# One statement, or a heartbeat between two could record the gap and leave it counted twice or not at all.
_SINCE_WITH_OPEN_GAP = Query(Downtime, union_all(_RECORDED, _OPEN_GAP))


def is_beat_due(tx: Tx) -> bool:
    """Writes a heartbeat. That of one worker is enough for all."""
    return tx.now() - (_last_beat(tx) or 0) >= BEAT


def is_silent(tx: Tx) -> bool:
    last = _last_beat(tx)
    return last is not None and tx.now() - last > GAP


def beat(tx: Tx, gap: int = GAP) -> None:
    tx.lock("heartbeat", Lock.COUNTER)
    last, now = _last_beat(tx), tx.now()
    if last is not None and now - last > gap:
        tx.insert_if_absent(downtimes, began_at=last, ended_at=now)
    tx.upsert(heartbeat, id=1, beat_at=max(now, last or 0))


def since(tx: Tx, at: int) -> list[Downtime]:
    return sorted(_SINCE.all(tx, since=at))


def up_to(tx: Tx, at: int, now: int) -> list[Downtime]:
    """Like `since`, but also with a gap that is only just over, and that no heartbeat has recorded yet."""
    return sorted(_SINCE_WITH_OPEN_GAP.all(tx, since=at, now=now, silent_since=now - GAP))


def up_to_now(tx: Tx, at: int) -> list[Downtime]:
    return up_to(tx, at, tx.now())


def _last_beat(tx: Tx) -> int | None:
    row = _LAST_BEAT.first(tx)
    return row[0] if row else None


def _beat_if_due(services: Services, gap: int = GAP) -> None:
    if services.db.read(is_beat_due):
        services.db.write(partial(beat, gap=gap))


JOB = Job("heartbeat", _beat_if_due, 0.1, at_start=partial(_beat_if_due, gap=GAP_AT_START))
