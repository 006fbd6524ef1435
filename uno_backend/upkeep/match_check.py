"""The first step: replays each match, and derives its own rows."""

from collections.abc import Iterator

from sqlalchemy import Table, bindparam, select

from uno_backend.game import Record, State
from uno_backend.game.audit import Discrepancy, audit
from uno_backend.leaderboards import ratings
from uno_backend.matches import clocks, projection
from uno_backend.players import bots
from uno_backend.store import event_log, snapshots, tables
from uno_backend.store.database import Database
from uno_backend.store.sql import Row, Sql, Values
from uno_backend.store.transaction import Tx
from uno_backend.upkeep.checks import Check, Finding, distinct, first_key, stored_rows
from uno_backend.upkeep.differences import Difference, compare


class Matches(Check):
    """From each match's events to its own rows."""

    unit = "matches"
    _TABLES = (tables.matches, tables.seats, tables.activity)
    _LOCK = Sql(select(tables.matches.c.id).where(tables.matches.c.id == bindparam("id")).with_for_update())

    def __init__(self, renew_snapshots: bool) -> None:
        self._renew_snapshots = renew_snapshots

    def batches(self, db: Database) -> Iterator[list[str]]:
        sources = (tables.events, tables.seeds, tables.results, *self._TABLES)
        return distinct(db, [first_key(table) for table in sources])

    def lock(self, tx: Tx, ids: list[str]) -> None:
        for match_id in ids:  # One at a time, as Citus locks on one shard only.
            tx.all(self._LOCK, id=match_id)

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        seeds = {row.match_id: row.seed for row in stored_rows(tx, tables.seeds, ids)}
        heads = {row.id: row for row in stored_rows(tx, tables.matches, ids)}
        states: dict[str, State] = {}
        sound = []
        for match_id in ids:
            try:
                if state := _replay(event_log.read(tx, match_id), seeds.get(match_id), heads.get(match_id)):
                    states[match_id] = state
            except (Discrepancy, event_log.UnreadableEvent) as fault:
                yield f"match {match_id}: {fault}"
            else:
                sound.append(match_id)

        expected: dict[Table, list[Values]] = {table: [] for table in self._TABLES}
        for match_id, state in states.items():
            rows = projection.rows_of(match_id, state)
            if not self._renew_snapshots and match_id in heads and not snapshots.is_current(heads[match_id].snapshot):
                del rows[tables.matches][0]["snapshot"]  # Going without is slower, not wrong.
            if match_id in heads and _wakes_in_time(tx, state, heads[match_id].wake_at):
                rows[tables.matches][0]["wake_at"] = heads[match_id].wake_at
            for table in self._TABLES:
                expected[table] += rows[table]
        for table in self._TABLES:
            yield from compare(table, stored_rows(tx, table, sound), expected[table])
        yield from _misplaced(stored_rows(tx, tables.results, sound), states)


def _replay(records: list[Record], kept_seed: str | None, head: Row | None) -> State | None:
    """The state that a sound history leaves, or None if there never was such a match."""
    if not records and kept_seed is None:
        return None
    if not records:
        raise Discrepancy(1, "it is missing: the match has a seed but no events")
    _require_whole(records[-1].seq, head)
    seed = getattr(records[-1].event, "seed", None) or kept_seed
    if seed is None:
        raise Discrepancy(records[-1].seq, "the match has not ended, yet its seed is missing")
    try:
        return audit(records, bytes.fromhex(seed))
    except (ValueError, LookupError, TypeError, AssertionError) as error:
        # Only the error's kind: its text could quote the seed.
        raise Discrepancy(1, f"the events or the seed make no match ({type(error).__name__})") from None


def _require_whole(last_seq: int, head: Row | None) -> None:
    """A history without its last moves is still a legal one. Only the match's row shows that there was more."""
    if head is None or head.version == last_seq:
        return
    snapshot = snapshots.load(head.snapshot)
    if snapshot is not None and last_seq < snapshot.version == head.version:
        raise Discrepancy(last_seq + 1, f"it is missing: the history is cut off, and had {head.version} events")


def _wakes_in_time(tx: Tx, state: State, wake_at: int | None) -> bool:
    """A timer may be early, since it is only set right when it fires."""
    latest = clocks.last_due(tx, state)
    if latest is None and bots.is_bot(state.player_on_turn):
        return wake_at is not None
    return latest is None or (wake_at is not None and wake_at <= latest)


def _misplaced(results: list[Row], states: dict[str, State]) -> Iterator[Difference]:
    """Results in the wrong player's history, or at the wrong time. They would spoil the ratings around them."""
    for row in results:
        state = states.get(row.match_id)
        if state is None or not ratings.counts(state) or row.player_id not in state.players:
            yield Difference(tables.results, row._asdict(), None)
        elif row.at != state.ended_at:
            yield Difference(tables.results, row._asdict(), row._asdict() | {"at": state.ended_at})
