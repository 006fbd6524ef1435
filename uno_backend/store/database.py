"""Transactions, the same for both databases. What differs is in `sqlite.py` and `postgres.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from uno_backend import metrics
from uno_backend.errors import Unavailable
from uno_backend.settings import Settings
from uno_backend.store.transaction import Chore, Link, Tx

T = TypeVar("T")
Work = Callable[[Tx], T]


class Database(ABC):
    """Work is a function, because it may be run again, or on another thread. It must only touch its `Tx`."""

    _LONG_SNAPSHOT: tuple[str, ...]

    def __init__(self, engine: Engine, settings: Settings, now: Callable[[], int]) -> None:
        self.engine = engine
        self.settings = settings
        self.now = now
        self.patience: float | None = None
        """How many seconds a database server may take over an answer. The operator's jobs set no limit."""
        self.on_commit: Callable[[list[str]], None] | None = None
        self.on_chore: Callable[[Chore], None] | None = None

    def read(self, work: Work[T], *, snapshot: bool = False) -> T:
        """Each statement sees all that was committed before it, or with `snapshot` before the first."""
        try:
            return self._read(work, snapshot)
        except Exception as error:
            self._report_outage(error)
            raise

    def write(self, work: Work[T]) -> T:
        """Returns once all of the work is on disk. If it raises, none of it is stored."""
        try:
            result, tx = self._write(lambda tx: (work(tx), tx))
        except Exception as error:
            self._report_outage(error)
            raise
        if tx.moves:
            metrics.count("moves", amount=tx.moves)
        if tx.topics and self.on_commit:
            self.on_commit(tx.topics)
        if self.on_chore:
            for chore in tx.chores:
                self.on_chore(chore)
        return result

    @abstractmethod
    def schema_change(self) -> AbstractContextManager[Connection]:
        """A transaction for DDL that only one process is in at a time."""

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """One of SQLAlchemy's own, for the operator's jobs. Closing it takes back what was not committed."""
        with self._reporting_outages(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """For reading the whole database as it is at one instant, however long that takes."""
        with self.connection() as connection:
            for statement in self._LONG_SNAPSHOT:
                connection.exec_driver_sql(statement)
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def _read(self, work: Work[T], snapshot: bool) -> T: ...

    @abstractmethod
    def _write(self, work: Work[T]) -> T: ...

    @abstractmethod
    def _is_outage(self, error: BaseException) -> bool:
        """Whether a driver's error is about the database's condition, rather than about our statement."""

    def _tx(self, link: Link) -> Tx:
        return Tx(link, self.settings, self.now)

    @contextmanager
    def _reporting_outages(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._report_outage(error)
            raise

    def _report_outage(self, error: Exception) -> None:
        """Raises `Unavailable` if trying again later may help."""
        cause = error.orig if isinstance(error, DBAPIError) and error.orig else error
        if self._is_outage(cause):
            where = self.engine.url.set(query={}).render_as_string(hide_password=True)
            raise Unavailable(f"Cannot use the database {where}: {' '.join(str(cause).split())}") from error
