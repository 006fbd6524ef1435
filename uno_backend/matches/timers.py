"""Ends matches whose time is up, with nobody looking, and sees to it that a bot on turn moves.

A match's `wake_at` is never later than its next duty, but a move does not push it back, as that would cost each
move an index update. So a timer often fires early, finds nothing to do, and sets itself again.
"""

import logging
import random
from functools import partial
from typing import TypeVar

from sqlalchemy import bindparam, select

from uno_backend.errors import Unavailable
from uno_backend.game import TimeOut
from uno_backend.matches import clocks
from uno_backend.matches.writing import SET_WAKE, LockedMatch, Overdue
from uno_backend.notify import notices
from uno_backend.players import bots
from uno_backend.store.database import Database, Work
from uno_backend.store.pages import END_OF_TIME
from uno_backend.store.sql import Sql
from uno_backend.store.tables import matches
from uno_backend.store.transaction import Chore, Tx
from uno_backend.times import MINUTE

T = TypeVar("T")

log = logging.getLogger(__name__)

_BATCH = 200
_DUE = Sql(select(matches.c.id).where(matches.c.wake_at <= bindparam("now")).order_by(matches.c.wake_at).limit(_BATCH))


def sweep(db: Database) -> bool:
    """Attends to a batch of due matches, and returns whether there may be more."""
    ids = [row.id for row in db.read(lambda tx: tx.all(_DUE, now=tx.now()))]
    random.shuffle(ids)  # Every worker sweeps. A match's lock makes that harmless, and this makes it rare.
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
    tx.run(SET_WAKE, match_id=match_id, wake_at=tx.now() + MINUTE)


def attend(tx: Tx, match_id: str) -> None:
    match = LockedMatch.load(tx, match_id)
    state, now = match.state, tx.now()
    end = clocks.last_due(tx, state)
    if end is not None and now >= end:
        match.apply(TimeOut())
        match.save()
    elif bots.is_bot(state.player_on_turn):
        if (match.wake_at or now) <= now:  # Otherwise another worker's sweep was first.
            tx.chores.append(Chore("bot", match_id))
            match.wake(min(now + clocks.BOT_PATIENCE, end or END_OF_TIME))
    elif end is None:
        match.wake(None)
    elif state.status == "open":
        match.wake(end)
    elif now < (warning := clocks.warning_due(tx, state)):
        match.wake(warning)
    else:
        if match.wake_at is not None and match.wake_at <= warning:  # Otherwise the warning has been given.
            notices.warn_of_time(tx, match_id, state, end)
        match.wake(end)


def write(db: Database, work: Work[T]) -> T:
    """Runs a player's request. If it finds a match overdue, that is ended first, so the refusal is the truth."""
    try:
        return db.write(work)
    except Overdue as late:
        db.write(partial(attend, match_id=late.match_id))
        return db.write(work)
