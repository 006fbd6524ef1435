"""What the code inside `Database.read` and `Database.write` works with."""

import zlib
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, Protocol

from sqlalchemy import BigInteger, bindparam, func, select

from uno_backend.settings import Settings
from uno_backend.store.sql import Row, Sql, Values

_ADVISORY_LOCK = Sql(select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger))))

Rows = Callable[[], list[Row]]
"""Waits for a statement's rows."""


class Link(Protocol):
    """A connection. Statements take effect in the order given, but may travel together."""

    has_one_writer: bool

    def ask(self, sql: Sql, values: Values) -> Rows: ...

    def send(self, sql: Sql, rows: Iterable[Values]) -> None: ...

    def count(self, sql: Sql, values: Values) -> int: ...


class Chore(NamedTuple):
    """Work that a write leaves for its own process to take up at once. The database has it too, for after a crash."""

    kind: Literal["bot", "analysis"]
    match_id: str


class Tx:
    def __init__(self, link: Link, settings: Settings, now: Callable[[], int]) -> None:
        self.link = link
        self.settings = settings
        self.now = now
        self.topics: list[str] = []
        """What this write changes. `Database.on_commit` hears of it once it is committed."""
        self.chores: list[Chore] = []
        self.moves = 0
        self.last_stamp = 0
        """The latest `at` that this write has given to events."""

    def all(self, sql: Sql, /, **values: Any) -> list[Row]:
        return self.link.ask(sql, values)()

    def first(self, sql: Sql, /, **values: Any) -> Row | None:
        rows = self.link.ask(sql, values)()
        return rows[0] if rows else None

    def scalar(self, sql: Sql, /, **values: Any) -> Any:
        rows = self.link.ask(sql, values)()
        return rows[0][0] if rows else None

    def ask(self, sql: Sql, /, **values: Any) -> Rows:
        """For rows that are needed only later. They then share a round trip with the statements in between."""
        return self.link.ask(sql, values)

    def run(self, sql: Sql, /, **values: Any) -> None:
        """If the statement fails, that may show only at a later one, or at the commit."""
        self.link.send(sql, (values,))

    def run_each(self, sql: Sql, rows: Iterable[Values]) -> None:
        self.link.send(sql, rows)

    def count(self, sql: Sql, /, **values: Any) -> int:
        """Runs a statement, and tells how many rows it changed."""
        return self.link.count(sql, values)

    def lock(self, name: str) -> None:
        """Holds off other writers who ask for `name` until this one ends."""
        if not self.link.has_one_writer:
            self.all(_ADVISORY_LOCK, key=zlib.crc32(name.encode()))
