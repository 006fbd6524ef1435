"""The four steps from events to derived tables. `verify` and `rebuild` both walk them, in this order.

Each step looks at a small batch at a time, and trusts what the steps before it have been through.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from typing import Any

from sqlalchemy import Column, Table, bindparam, func, literal, select, tuple_, union_all

from uno_backend.game import State, fold
from uno_backend.game.audit import Discrepancy, audit
from uno_backend.leaderboards import ratings, standings, tallies
from uno_backend.matches import projection, reading
from uno_backend.players import directory
from uno_backend.store import event_log, snapshots, tables
from uno_backend.store.database import Database
from uno_backend.store.sql import Row, Sql, Values, among
from uno_backend.store.transaction import Tx
from uno_backend.upkeep.differences import Difference, compare

Finding = Difference | str
"""A string tells of damage to the events themselves, which no rebuild can mend."""

_BATCH = 100


class Check(ABC):
    unit: str

    @abstractmethod
    def batches(self, db: Database) -> Iterator[list[str]]: ...

    @abstractmethod
    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]: ...

    @abstractmethod
    def lock(self, tx: Tx, ids: list[str]) -> None:
        """Holds off the writers of what `findings` reads."""

    def repair(self, tx: Tx, difference: Difference) -> None:
        difference.repair(tx)


class Matches(Check):
    """From each match's events to its own rows."""

    unit = "matches"
    _TABLES = (tables.matches, tables.seats, tables.activity)
    _LOCK = Sql(
        select(tables.matches.c.id)
        .where(among(tables.matches.c.id, "ids"))
        .order_by(tables.matches.c.id)
        .with_for_update()
    )

    def __init__(self, replay_rules: bool) -> None:
        self._replay_rules = replay_rules

    def batches(self, db: Database) -> Iterator[list[str]]:
        return _distinct(db, [_first_key(table) for table in (tables.events, tables.results, *self._TABLES)])

    def lock(self, tx: Tx, ids: list[str]) -> None:
        tx.all(self._LOCK, ids=ids)

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        seeds = {row.match_id: row.seed for row in _rows(tx, tables.seeds, ids)}
        heads = {row.id: row for row in _rows(tx, tables.matches, ids)}
        states: dict[str, State] = {}
        damaged = set()
        for match_id in ids:
            try:
                if state := self._refold(tx, match_id, seeds.get(match_id)):
                    states[match_id] = state
            except (Discrepancy, event_log.UnreadableEvent) as fault:
                damaged.add(match_id)
                yield f"match {match_id}: {fault}"

        expected: dict[Table, list[Values]] = {table: [] for table in self._TABLES}
        for match_id, state in states.items():
            rows = projection.rows_of(match_id, state)
            if self._replay_rules and match_id in heads and not snapshots.is_current(heads[match_id].snapshot):
                del rows[tables.matches][0]["snapshot"]  # Going without is slower, not wrong.
            for table in self._TABLES:
                expected[table] += rows[table]
        sound = [match_id for match_id in ids if match_id not in damaged]
        for table in self._TABLES:
            yield from compare(table, _rows(tx, table, sound), expected[table])
        unrated = [match_id for match_id in sound if match_id not in states or not ratings.counts(states[match_id])]
        yield from compare(tables.results, _rows(tx, tables.results, unrated), [])

    def _refold(self, tx: Tx, match_id: str, kept_seed: str | None) -> State | None:
        records = event_log.read(tx, match_id)
        if not records:
            return None
        try:
            if not self._replay_rules:
                return fold(records)
            seed = kept_seed or getattr(records[-1].event, "seed", None)
            if seed is None:
                raise Discrepancy(len(records), "the match has not ended, yet its seed is missing")
            return audit(records, bytes.fromhex(seed))
        except (ValueError, LookupError) as error:
            raise Discrepancy(1, f"the events or the seed make no match: {error!r}") from None


class Ratings(Check):
    """From rated matches, in the order in which they ended, to results."""

    unit = "results"
    _c = tables.matches.c
    _NEXT = Sql(
        select(_c.rated_at, _c.id)
        .where(_c.rated_at.is_not(None), tuple_(_c.rated_at, _c.id) > tuple_(bindparam("at"), bindparam("id")))
        .order_by(_c.rated_at, _c.id)
        .limit(_BATCH)
    )

    def batches(self, db: Database) -> Iterator[list[str]]:
        after: Values = {"at": -1, "id": ""}
        while rows := db.read(lambda tx: tx.all(self._NEXT, **after)):
            yield [row.id for row in rows]
            after.update(at=rows[-1].rated_at, id=rows[-1].id)

    def lock(self, tx: Tx, ids: list[str]) -> None:
        directory.lock(tx, {row.player_id for row in _rows(tx, tables.seats, ids)})

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        # A generator, so that one match's repair is in place when the next reads the ratings before it.
        for match_id in ids:
            try:
                state = reading.current_state(tx, match_id)
            except (ValueError, LookupError, event_log.UnreadableEvent):
                continue  # `Matches` has reported it.
            if ratings.counts(state):
                stored = _rows(tx, tables.results, [match_id])
                yield from compare(tables.results, stored, ratings.results_of(tx, match_id, state))


class Standings(Check):
    """From each player's results to their totals."""

    unit = "players"

    def batches(self, db: Database) -> Iterator[list[str]]:
        return _distinct(db, [tables.results.c.player_id, tables.standings.c.player_id])

    def lock(self, tx: Tx, ids: list[str]) -> None:
        directory.lock(tx, ids)

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        for player_id in ids:
            stored = _rows(tx, tables.standings, [player_id])
            yield from compare(tables.standings, stored, standings.recount(tx, player_id).values())


class Tallies(Check):
    """From each period's standings to its tallies."""

    unit = "periods"
    _s, _t = tables.standings.c, tables.tallies.c
    # One statement, so that both sides are seen at one instant. Span 0 marks the standings' side.
    _BOTH = Sql(
        union_all(
            select(_t.measure, _t.span, _t.bucket, _t.players).where(_t.period == bindparam("period")),
            *(
                select(literal(measure), literal(0), tables.standings.c[measure], func.count())
                .where(tables.standings.c.period == bindparam("period"), tables.standings.c[measure].is_not(None))
                .group_by(tables.standings.c[measure])
                for measure in tallies.MEASURES
            ),
        )
    )

    def batches(self, db: Database) -> Iterator[list[str]]:
        return ([period] for batch in _distinct(db, [self._s.period, self._t.period]) for period in batch)

    def lock(self, tx: Tx, ids: list[str]) -> None:
        tx.lock("repair tallies")  # Only against another rebuild: `repair` adds, and so commutes with matches.

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        stored, expected = tallies.Tally(), tallies.Tally()
        for measure, span, value, players in tx.all(self._BOTH, period=ids[0]):
            if span:
                stored[ids[0], measure, span, value] = players
                continue
            for each in tallies.SPANS:
                expected[ids[0], measure, each, value // each] += players
        for key in sorted(stored.keys() | expected.keys()):
            if stored[key] != expected[key]:
                yield Difference(tables.tallies, tallies.row(key, stored[key]), tallies.row(key, expected[key]))

    def repair(self, tx: Tx, difference: Difference) -> None:
        assert difference.stored and difference.expected
        key: Any = tuple(difference.key.values())
        old, new = (tallies.Tally({key: row["players"]}) for row in (difference.stored, difference.expected))
        tallies.shift(tx, old, new)


def _first_key(table: Table) -> Column[Any]:
    return next(iter(table.primary_key))


def _rows(tx: Tx, table: Table, ids: list[str]) -> list[Row]:
    return tx.all(_rows_query(table), ids=ids)


@cache
def _rows_query(table: Table) -> Sql:
    return Sql(select(table).where(among(_first_key(table), "ids")))


def _distinct(db: Database, columns: list[Column[Any]]) -> Iterator[list[str]]:
    """Every value that any of the columns holds, in order, a batch at a time."""
    queries = [
        Sql(select(column).distinct().where(column > bindparam("after")).order_by(column).limit(_BATCH))
        for column in columns
    ]
    after = {"after": ""}
    while found := db.read(lambda tx: {row[0] for query in queries for row in tx.all(query, **after)}):
        batch = sorted(found)[:_BATCH]
        yield batch
        after["after"] = batch[-1]
