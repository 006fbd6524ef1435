"""Ends matches whose time is up, without any request, and makes sure that a bot on turn moves.

A match's `wake_at` is never later than the next time that the server must act. A move does not push it back, as that
would cost each move an index update. So a timer often fires early, finds nothing to do, and sets itself again.
"""

import logging
import random
from functools import partial
from typing import TypeVar

from sqlalchemy import bindparam, func, select, update

from uno_backend.core import bots
from uno_backend.core.jobs import Job
from uno_backend.errors import Unavailable
from uno_backend.features.matches import clocks, notices
from uno_backend.features.matches.tables import matches
from uno_backend.features.matches.writing import LockedMatch, Overdue
from uno_backend.game import TimeOut
from uno_backend.store.database import Database, Work
from uno_backend.store.pages import END_OF_TIME
from uno_backend.store.transaction import Tx
from uno_backend.times import MINUTE

T = TypeVar("T")

log = logging.getLogger(__name__)

_BATCH = 200
_DUE = select(matches.c.id).where(matches.c.wake_at <= bindparam("now")).order_by(matches.c.wake_at).limit(_BATCH)
_EARLIEST = select(func.min(matches.c.wake_at)).where(matches.c.wake_at.is_not(None))


def sweep(db: Database) -> bool:
    """Attends to a batch of due matches, and returns whether there may be more."""
    ids = db.read(lambda tx: list(tx.execute(_DUE, {"now": tx.now()}).scalars()))
    random.shuffle(ids)  # Every worker sweeps. This makes it rare that two work on one match, which is harmless.
    for match_id in ids:
        try:
            db.write(partial(attend, match_id=match_id))
        except Unavailable:
            raise
        except Exception:
            # One damaged match must not hold up the others' clocks.
            log.exception("Cannot attend to match %s", match_id)
            db.write(partial(_put_off, match_id))
    return len(ids) == _BATCH


def _put_off(match_id: str, tx: Tx) -> None:
    tx.execute(update(matches).filter_by(id=match_id).values(wake_at=tx.now() + MINUTE))


def attend(tx: Tx, match_id: str) -> None:
    match = LockedMatch.load(tx, match_id)
    state, now = match.state, tx.now()
    end = clocks.last_due(tx, state)
    if end is not None and now >= end:
        match.apply(TimeOut())
        match.save()
    elif bots.is_bot(state.player_on_turn):
        if (match.wake_at or now) <= now:  # Otherwise another worker's sweep was first.
            tx.wake_job("bot", match_id)
            match.set_timer(min(now + clocks.BOT_REPLY_TIME, end or END_OF_TIME))
    elif end is None:
        match.set_timer(None)
    elif state.status == "open":
        match.set_timer(end)
    elif now < (warning := clocks.warning_due(tx, state)):
        match.set_timer(warning)
    else:
        if match.wake_at is not None and match.wake_at <= warning:  # Otherwise the warning has been given.
            notices.warn_of_time(tx, match_id, state, end)
        match.set_timer(end)


def write(db: Database, work: Work[T]) -> T:
    """Runs work on a player's behalf. If it finds a match overdue, that is ended, and the work runs again."""
    try:
        return db.write(work)
    except Overdue as late:
        end_overdue(db, late)
        return db.write(work)


def end_overdue(db: Database, late: Overdue) -> None:
    db.write(partial(attend, match_id=late.match_id))


JOB = Job("timers", lambda services: sweep(services.db), 0.25, lambda tx: tx.scalar(_EARLIEST))
