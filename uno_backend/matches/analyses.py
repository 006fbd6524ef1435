"""Analyses: asked for by a request, computed in the background, and kept.

A match is analysed in parts. So long matches take turns with short ones, a crash loses one part at most, and a
running match needs only its new moves looked at.
"""

from functools import partial
from itertools import chain
from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam, delete, select

from uno_backend.bots.notes import ENGINE, Notes
from uno_backend.bots.thinker import Thinker
from uno_backend.errors import Refused
from uno_backend.game import Record, State, fold
from uno_backend.matches import reading, replay
from uno_backend.store import event_log, snapshots
from uno_backend.store.database import Database
from uno_backend.store.sql import Sql, delete_from, insert_if_absent, insert_into, put_into
from uno_backend.store.tables import analyses, analysis_queue
from uno_backend.store.transaction import Chore, Tx
from uno_backend.times import SECOND

LEASE = 15 * SECOND
_EVENTS_PER_PART = 50

_OF_MATCH = analyses.c.match_id == bindparam("match_id")
_CURRENT = _OF_MATCH & (analyses.c.engine == ENGINE)
_LAST_PART = Sql(
    select(analyses.c.version, analyses.c.snapshot).where(_CURRENT).order_by(analyses.c.version.desc()).limit(1)
)
_NOTES = Sql(
    select(analyses.c.notes).where(_CURRENT, analyses.c.version <= bindparam("version")).order_by(analyses.c.version)
)
_DELETE_OUTDATED = Sql(delete(analyses).where(_OF_MATCH, analyses.c.engine != ENGINE))
_QUEUED = select(analysis_queue.c.due_at).where(analysis_queue.c.match_id == bindparam("match_id"))
_DUE_AT = Sql(_QUEUED)
_LOCK = Sql(_QUEUED.with_for_update())
_NEXT = Sql(
    select(analysis_queue.c.match_id)
    .where(analysis_queue.c.due_at <= bindparam("now"))
    .order_by(analysis_queue.c.due_at)
    .limit(1)
)
_decode = msgspec.json.Decoder(Notes).decode


class Progress(NamedTuple):
    version: int
    analysed: int
    is_queued: bool
    notes: Notes | None
    """Once all of the match is analysed."""


def require_allowed(state: State) -> None:
    if state.options.rated and state.result is None:
        raise Refused("match_not_over", "There are no hints and no analysis until a rated match is over.")


def progress(tx: Tx, match_id: str) -> Progress:
    """Read it in a snapshot."""
    state = reading.current_state(tx, match_id)
    require_allowed(state)
    analysed = _analysed(tx, match_id)
    if analysed < state.version:
        return Progress(state.version, analysed, tx.first(_DUE_AT, match_id=match_id) is not None, None)
    parts = [_decode(row.notes) for row in tx.all(_NOTES, match_id=match_id, version=analysed)]
    notes = Notes([note for part in parts for note in part.moves], [note for part in parts for note in part.rolls])
    return Progress(analysed, analysed, False, notes)


def ask_for(tx: Tx, match_id: str) -> None:
    tx.run(insert_if_absent(analysis_queue), match_id=match_id, due_at=tx.now())
    tx.chores.append(Chore("analysis", match_id))


def work(db: Database, thinker: Thinker) -> bool:
    """Analyses a part of the match that has waited longest, and returns whether there was one."""
    match_id = db.read(lambda tx: tx.scalar(_NEXT, now=tx.now()))
    if match_id is None:
        return False
    if db.write(partial(_lease, match_id)):
        state, records = db.read(partial(_next_part, match_id))
        notes = thinker.annotate(state, records) if records else None
        db.write(partial(_keep, match_id, state, records, notes))
    return True


def _analysed(tx: Tx, match_id: str) -> int:
    return tx.scalar(_LAST_PART, match_id=match_id) or 0


def _lease(match_id: str, tx: Tx) -> bool:
    due_at = tx.scalar(_LOCK, match_id=match_id)
    if due_at is None or due_at > tx.now():
        return False
    tx.run(put_into(analysis_queue), match_id=match_id, due_at=tx.now() + LEASE)
    return True


def _next_part(match_id: str, tx: Tx) -> tuple[State | None, list[Record]]:
    last = tx.first(_LAST_PART, match_id=match_id)
    state = last and (snapshots.load(last.snapshot) or fold(event_log.read(tx, match_id, until=last.version)))
    after, version = last.version if last else 0, reading.current_state(tx, match_id).version
    return state, list(chain(*replay.whole_moves(tx, match_id, after, after + _EVENTS_PER_PART, version)))


def _keep(match_id: str, before: State | None, records: list[Record], notes: Notes | None, tx: Tx) -> None:
    # If the lease ran out, another worker may have done this part, or all of them.
    if tx.first(_LOCK, match_id=match_id) is None or _analysed(tx, match_id) != (before.version if before else 0):
        return
    state = fold(records, before)
    if before is None:
        tx.run(_DELETE_OUTDATED, match_id=match_id)
    if notes is not None:
        tx.run(
            insert_into(analyses),
            match_id=match_id,
            engine=ENGINE,
            version=state.version,
            notes=msgspec.json.encode(notes).decode(),
            snapshot=snapshots.dump(state),
        )
    if state.version < reading.current_state(tx, match_id).version:
        tx.run(put_into(analysis_queue), match_id=match_id, due_at=tx.now())
    else:
        tx.run(delete_from(analysis_queue, "match_id"), match_id=match_id)
        tx.topics.append(match_id)
