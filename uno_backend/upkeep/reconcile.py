"""`verify` and `rebuild`. Both work in short transactions, so the server can keep running."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from uno_backend.store import board_changes, schema
from uno_backend.store.database import Database
from uno_backend.store.transaction import Tx
from uno_backend.upkeep.board_checks import Ratings, Standings, Tallies
from uno_backend.upkeep.checks import Check, Finding
from uno_backend.upkeep.differences import Difference
from uno_backend.upkeep.match_check import Matches

Progress = Callable[[str, Iterator[list[str]]], Iterable[list[str]]]
"""Passes batches through, and shows how many of the named unit have gone by."""


def _silently(unit: str, batches: Iterator[list[str]]) -> Iterable[list[str]]:
    return batches


def verify(db: Database, progress: Progress = _silently) -> Iterator[Finding]:
    """All that departs from the rules, the seeds or the events. Changes nothing."""
    for check in (Matches(renew_snapshots=False), Ratings(), Standings(), Tallies()):
        for ids in progress(check.unit, check.batches(db)):
            yield from db.read(partial(_look, check, ids), snapshot=True)


def rebuild(db: Database, progress: Progress = _silently) -> Iterator[Finding]:
    """Derives every row anew, writes those that differ, and yields them. Only a batch with work is locked.

    A match with damaged events keeps its rows: they may be the last record of what happened.
    """
    schema.create_missing_derived_tables(db)
    for check in (Matches(renew_snapshots=True), Ratings(), Standings(), Tallies()):
        for ids in progress(check.unit, check.batches(db)):
            if db.read(partial(_has_findings, check, ids), snapshot=True):
                yield from db.write(partial(_repair, check, ids))


def _look(check: Check, ids: list[str], tx: Tx) -> list[Finding]:
    return list(check.findings(tx, ids))


def _has_findings(check: Check, ids: list[str], tx: Tx) -> bool:
    return next(check.findings(tx, ids), None) is not None


def _repair(check: Check, ids: list[str], tx: Tx) -> list[Finding]:
    check.lock(tx, ids)
    found = []
    for finding in check.findings(tx, ids):
        if isinstance(finding, Difference):
            check.repair(tx, finding)
        found.append(finding)
    board_changes.note(tx)
    return found
