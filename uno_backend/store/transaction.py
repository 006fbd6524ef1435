"""What the code inside `Database.read` and `Database.write` works with."""

import zlib
from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple

from sqlalchemy import BigInteger, Dialect, bindparam, func, select

from uno_backend.settings import Settings
from uno_backend.store.sql import Row, Sql, Values

_ADVISORY_LOCK = Sql(select(func.pg_advisory_xact_lock(bindparam("key", type_=BigInteger))))


class Chore(NamedTuple):
    """Work that a write leaves for its own process to take up at once. The database has it too, for after a crash."""

    kind: Literal["bot", "analysis"]
    match_id: str


class Tx:
    def __init__(self, cursor: Any, dialect: Dialect, settings: Settings, now: Callable[[], int]) -> None:
        self._cursor = cursor
        self._dialect = dialect
        self.settings = settings
        self.now = now
        self.topics: list[str] = []
        """What this write changes. `Database.on_commit` hears of it once it is committed."""
        self.chores: list[Chore] = []

    def all(self, sql: Sql, /, **values: Any) -> list[Row]:
        compiled = sql.compiled(self._dialect)
        self._cursor.execute(compiled.text, compiled.bind(values))
        return list(map(compiled.make_row, self._cursor.fetchall()))

    def first(self, sql: Sql, /, **values: Any) -> Row | None:
        rows = self.all(sql, **values)
        return rows[0] if rows else None

    def scalar(self, sql: Sql, /, **values: Any) -> Any:
        rows = self.all(sql, **values)
        return rows[0][0] if rows else None

    def run(self, sql: Sql, /, **values: Any) -> int:
        """Runs a statement, and tells how many rows it changed."""
        compiled = sql.compiled(self._dialect)
        self._cursor.execute(compiled.text, compiled.bind(values))
        return int(self._cursor.rowcount)

    def run_each(self, sql: Sql, rows: Iterable[Values]) -> None:
        compiled = sql.compiled(self._dialect)
        bound = [compiled.bind(row) for row in rows]
        if bound:
            self._cursor.executemany(compiled.text, bound)

    def lock(self, name: str) -> None:
        """Holds off other writers who ask for `name` until this one ends. SQLite has one writer anyway."""
        if self._dialect.name == "postgresql":
            self.all(_ADVISORY_LOCK, key=zlib.crc32(name.encode()))
