"""`verify` and `rebuild`. Both work in short transactions, so the server can keep running."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from uno_backend.core import features
from uno_backend.core.checks import Check, Finding
from uno_backend.core.differences import Difference
from uno_backend.store import schema
from uno_backend.store.database import Database
from uno_backend.store.transaction import Tx

Progress = Callable[[str, Iterator[list[str]]], Iterable[list[str]]]
"""Passes batches through, and shows how many of the named unit have gone by."""


def _silently(unit: str, batches: Iterator[list[str]]) -> Iterable[list[str]]:
    return batches


def verify(db: Database, progress: Progress = _silently) -> Iterator[Finding]:
    """All that departs from the rules, the seeds or the events. Changes nothing."""
    for check, ids in _batches(db, progress):
        yield from db.read(partial(_list_findings, check, ids), snapshot=True)


def rebuild(db: Database, progress: Progress = _silently) -> Iterator[Finding]:
    """Derives every row anew, writes those that differ, and yields them. Only a batch with work is locked.

    A match with damaged events keeps its rows: they may be the last record of what happened.
    """
    schema.create_missing_derived_tables(db)
    for check, ids in _batches(db, progress):
        if db.read(partial(_needs_repair, check, ids), snapshot=True):
            yield from db.write(partial(_repair, check, ids))


def _batches(db: Database, progress: Progress) -> Iterator[tuple[Check, list[str]]]:
    for feature in features.INSTALLED:
        for check in feature.checks:
            for ids in progress(check.unit, check.batches(db)):
                yield check, ids


def _list_findings(check: Check, ids: list[str], tx: Tx) -> list[Finding]:
    return list(check.findings(tx, ids))


def _needs_repair(check: Check, ids: list[str], tx: Tx) -> bool:
    return next(check.findings_to_repair(tx, ids), None) is not None


def _repair(check: Check, ids: list[str], tx: Tx) -> list[Finding]:
    check.lock(tx, ids)
    found = []
    for finding in check.findings_to_repair(tx, ids):
        if isinstance(finding, Difference):
            check.repair(tx, finding)
        found.append(finding)
    check.after_repairs(tx)
    return found
