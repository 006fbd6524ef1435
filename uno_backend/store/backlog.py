"""How far behind the background work is."""

from sqlalchemy import func, select, true

from uno_backend.store.sql import Sql
from uno_backend.store.tables import analysis_queue, matches, outbox
from uno_backend.store.transaction import Tx
from uno_backend.times import SECOND

_EARLIEST = {
    job: Sql(select(func.min(due_at)).where(due_at.is_not(None), condition))
    for job, due_at, condition in (
        ("timers", matches.c.wake_at, true()),
        ("analysis", analysis_queue.c.due_at, true()),
        ("fcm", outbox.c.due_at, outbox.c.channel == "fcm"),
        ("webhook", outbox.c.due_at, outbox.c.channel == "webhook"),
    )
}


def lags(tx: Tx) -> dict[str, float]:
    """For each job, the seconds for which its oldest piece has been due."""
    now = tx.now()
    return {job: max(now - (tx.scalar(query) or now), 0) / SECOND for job, query in _EARLIEST.items()}
