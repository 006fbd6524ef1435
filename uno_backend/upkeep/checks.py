"""A step on the way from events to derived tables. `verify` and `rebuild` walk the same steps, in one order.

Each step looks at a small batch at a time, and trusts what the steps before it have been through.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cache
from typing import Any

from sqlalchemy import Column, Table, bindparam, select

from uno_backend.store.database import Database
from uno_backend.store.sql import Row, Sql, among
from uno_backend.store.transaction import Tx
from uno_backend.upkeep.differences import Difference

Finding = Difference | str
"""A string tells of damage to the events themselves, which no rebuild can mend."""

BATCH = 100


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


def first_key(table: Table) -> Column[Any]:
    return next(iter(table.primary_key))


def stored_rows(tx: Tx, table: Table, ids: list[str]) -> list[Row]:
    return tx.all(_rows_query(table), ids=ids)


@cache
def _rows_query(table: Table) -> Sql:
    return Sql(select(table).where(among(first_key(table), "ids")))


def distinct(db: Database, columns: list[Column[Any]]) -> Iterator[list[str]]:
    """Every value that any of the columns holds, in order, a batch at a time."""
    queries = [
        Sql(select(column).distinct().where(column > bindparam("after")).order_by(column).limit(BATCH))
        for column in columns
    ]
    after = {"after": ""}
    while found := db.read(lambda tx: {row[0] for query in queries for row in tx.all(query, **after)}):
        batch = sorted(found)[:BATCH]
        yield batch
        after["after"] = batch[-1]
