"""Deletes rows that have served their time."""

from functools import partial
from typing import Any

from sqlalchemy import Column, bindparam, delete, select, tuple_

from uno_backend.store.database import Database
from uno_backend.store.sql import Sql
from uno_backend.store.tables import receipts, registrations, throttles
from uno_backend.store.transaction import Tx
from uno_backend.times import DAY

KEY_LIFETIME = 2 * DAY
_BATCH = 500


def _delete_old(time: Column[Any]) -> Sql:
    key = time.table.primary_key.columns
    old = select(*key).where(time < bindparam("before")).limit(_BATCH)
    return Sql(delete(time.table).where(tuple_(*key).in_(old), time < bindparam("before")))


_PURGES = (
    (_delete_old(receipts.c.created_at), KEY_LIFETIME),
    (_delete_old(registrations.c.created_at), KEY_LIFETIME),
    (_delete_old(throttles.c.clear_at), 0),
)


def purge(db: Database) -> bool:
    """A small batch per table, so that no move waits for it. Returns whether there is more."""
    return _BATCH in [db.write(partial(_run, statement, lifetime)) for statement, lifetime in _PURGES]


def _run(statement: Sql, lifetime: int, tx: Tx) -> int:
    return tx.count(statement, before=tx.now() - lifetime)
