"""The times when no server could take a move. Servers write a heartbeat, and a gap in it is an outage."""

from typing import NamedTuple

from sqlalchemy import BigInteger, bindparam, cast, select, union_all

from uno_backend.store.sql import Sql, insert_if_absent, put_into
from uno_backend.store.tables import heartbeat, outages
from uno_backend.store.transaction import Tx
from uno_backend.times import SECOND

BEAT = SECOND // 2
GAP = 3 * BEAT
"""A longer silence is an outage. A shorter one may be a busy server."""
GAP_AT_START = 3 * BEAT // 2
"""A server that is starting has better reason to suspect that none was running."""

_LAST_BEAT = Sql(select(heartbeat.c.at))
_LOCK = Sql(select(heartbeat.c.at).with_for_update())
_RECORDED = select(outages.c.began_at, outages.c.ended_at).where(outages.c.ended_at > bindparam("since"))
_SINCE = Sql(_RECORDED)
# One statement, or a heartbeat between two could record the gap and leave it counted twice or not at all.
_SINCE_WITH_OPEN_GAP = Sql(
    union_all(
        _RECORDED,
        select(heartbeat.c.at, cast(bindparam("now"), BigInteger)).where(heartbeat.c.at < bindparam("silent_since")),
    )
)


class Outage(NamedTuple):
    began_at: int
    ended_at: int


def is_beat_due(tx: Tx) -> bool:
    """One worker's beat serves for all."""
    return bool(tx.now() - (tx.scalar(_LAST_BEAT) or 0) >= BEAT)


def is_silent(tx: Tx) -> bool:
    last = tx.scalar(_LAST_BEAT)
    return last is not None and tx.now() - last > GAP


def beat(tx: Tx, gap: int = GAP) -> None:
    last, now = tx.scalar(_LOCK), tx.now()
    if last is not None and now - last > gap:
        tx.run(insert_if_absent(outages), began_at=last, ended_at=now)
    tx.run(put_into(heartbeat), id=1, at=max(now, last or 0))


def since(tx: Tx, at: int) -> list[Outage]:
    return sorted(map(Outage._make, tx.all(_SINCE, since=at)))


def up_to(tx: Tx, at: int, now: int) -> list[Outage]:
    """Also one that is only just over, and that no heartbeat has recorded yet."""
    return sorted(map(Outage._make, tx.all(_SINCE_WITH_OPEN_GAP, since=at, now=now, silent_since=now - GAP)))


def up_to_now(tx: Tx, at: int) -> list[Outage]:
    return up_to(tx, at, tx.now())
