"""The steps from matches to results, from results to standings, and from standings to tallies."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import bindparam, func, literal, null, select, tuple_, union_all

from uno_backend.leaderboards import ratings, standings, tallies
from uno_backend.matches import reading
from uno_backend.players import directory
from uno_backend.store import event_log, tables
from uno_backend.store.database import Database
from uno_backend.store.sql import Sql, Values
from uno_backend.store.transaction import Tx
from uno_backend.upkeep.checks import BATCH, Check, Finding, distinct, stored_rows
from uno_backend.upkeep.differences import Difference, compare

# What a damaged row, such as a rating of 1e300, raises in the sums built on it. That row has its own finding.
_SPOILED = (ArithmeticError, AssertionError, LookupError, TypeError, ValueError, event_log.UnreadableEvent)


class Ratings(Check):
    """From rated matches, in the order in which they ended, to results."""

    unit = "results"
    _c = tables.matches.c
    _NEXT = Sql(
        select(_c.rated_at, _c.id)
        .where(_c.rated_at.is_not(None), tuple_(_c.rated_at, _c.id) > tuple_(bindparam("at"), bindparam("id")))
        .order_by(_c.rated_at, _c.id)
        .limit(BATCH)
    )

    def batches(self, db: Database) -> Iterator[list[str]]:
        after: Values = {"at": -1, "id": ""}
        while rows := db.read(lambda tx: tx.all(self._NEXT, **after)):
            yield [row.id for row in rows]
            after.update(at=rows[-1].rated_at, id=rows[-1].id)

    def lock(self, tx: Tx, ids: list[str]) -> None:
        directory.lock(tx, {row.player_id for row in stored_rows(tx, tables.seats, ids)})

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        # A generator, so that one match's repair is in place when the next reads the ratings before it.
        for match_id in ids:
            try:
                state = reading.current_state(tx, match_id)
                expected = ratings.results_of(tx, match_id, state) if ratings.counts(state) else None
            except _SPOILED:
                continue
            if expected:
                yield from compare(tables.results, stored_rows(tx, tables.results, [match_id]), expected)


class Standings(Check):
    """From each player's results to their totals."""

    unit = "players"

    def batches(self, db: Database) -> Iterator[list[str]]:
        return distinct(db, [tables.results.c.player_id, tables.standings.c.player_id])

    def lock(self, tx: Tx, ids: list[str]) -> None:
        directory.lock(tx, ids)

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        for player_id in ids:
            try:
                expected = standings.recount(tx, player_id)
            except _SPOILED:
                continue
            yield from compare(tables.standings, stored_rows(tx, tables.standings, [player_id]), expected.values())


class Tallies(Check):
    """From each period's standings to its tallies."""

    unit = "periods"
    _s, _t = tables.standings.c, tables.tallies.c
    # One statement, so that both sides are seen at one instant. The standings' side has no span.
    _BOTH = Sql(
        union_all(
            select(_t.measure, _t.span, _t.bucket, _t.players).where(_t.period == bindparam("period")),
            *(
                select(literal(measure), null(), tables.standings.c[measure], func.count())
                .where(tables.standings.c.period == bindparam("period"), tables.standings.c[measure].is_not(None))
                .group_by(tables.standings.c[measure])
                for measure in tallies.MEASURES
            ),
        )
    )

    def batches(self, db: Database) -> Iterator[list[str]]:
        return ([period] for batch in distinct(db, [self._s.period, self._t.period]) for period in batch)

    def lock(self, tx: Tx, ids: list[str]) -> None:
        tx.lock("repair tallies")  # Only against another rebuild: `repair` adds, and so commutes with matches.

    def findings(self, tx: Tx, ids: list[str]) -> Iterator[Finding]:
        stored, expected = tallies.Tally(), tallies.Tally()
        for measure, span, value, players in tx.all(self._BOTH, period=ids[0]):
            if span is not None:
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
