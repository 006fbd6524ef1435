"""Transactions, the same for both databases. What differs is in `sqlite.py` and `postgres.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from uno_backend.errors import Unavailable
from uno_backend.settings import Settings
from uno_backend.store.transaction import Chore, Tx

T = TypeVar("T")
Work = Callable[[Tx], T]


class Database(ABC):
    """Work is a function, because it may be run again, or on another thread. It must only touch its `Tx`."""

    def __init__(self, engine: Engine, settings: Settings, now: Callable[[], int]) -> None:
        self.engine = engine
        self.settings = settings
        self.now = now
        self.on_commit: Callable[[list[str]], None] | None = None
        self.on_chore: Callable[[Chore], None] | None = None

    @abstractmethod
    def read(self, work: Work[T], *, snapshot: bool = False) -> T:
        """Each statement sees all that was committed before it, or with `snapshot` before the first."""

    def write(self, work: Work[T]) -> T:
        """Returns once all of the work is on disk. If it raises, none of it is stored."""
        result, tx = self._write(lambda tx: (work(tx), tx))
        if tx.topics and self.on_commit:
            self.on_commit(tx.topics)
        if self.on_chore:
            for chore in tx.chores:
                self.on_chore(chore)
        return result

    @abstractmethod
    def schema_change(self) -> AbstractContextManager[Connection]:
        """A transaction for DDL that only one process is in at a time."""

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def _write(self, work: Work[T]) -> T: ...

    @abstractmethod
    def _is_outage(self, error: BaseException) -> bool:
        """Whether a driver's error is about the database's condition, rather than about our statement."""

    def _tx(self, cursor: Any) -> Tx:
        return Tx(cursor, self.engine.dialect, self.settings, self.now)

    @contextmanager
    def _reporting_outages(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            explained = self._explain(error)
            if explained is error:
                raise
            raise explained from error

    def _explain(self, error: Exception) -> Exception:
        """The error as callers should see it: `Unavailable` if trying again later may help."""
        cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
        if isinstance(cause, PoolTimeout):
            return Unavailable("All connections to the database are busy.")
        if self._is_outage(cause):
            where = self.engine.url.set(query={}).render_as_string(hide_password=True)
            return Unavailable(f"Cannot use the database {where}: {' '.join(str(cause).split())}")
        return error
