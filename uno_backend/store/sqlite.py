"""SQLite: write-ahead log, full sync, and one queue for all writers."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic

from sqlalchemy import URL, Connection, create_engine, event

from uno_backend.errors import OperatorError
from uno_backend.file_lock import FileLock
from uno_backend.settings import Settings
from uno_backend.store.database import Database, T, Work

_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS a plain fsync leaves the data in the drive's cache.
    "foreign_keys = ON",
    "recursive_triggers = ON",
    "secure_delete = FAST",
    "journal_size_limit = 67108864",
)
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
}
# Our own writers queue on the lock file. This wait is for other programs, such as the sqlite3 shell.
_BUSY_SECONDS = 10


class _Job(Generic[T]):
    result: T

    def __init__(self, work: Work[T]) -> None:
        self.work = work
        self.error: BaseException | None = None
        self.done = False
        self.wake = threading.Lock()
        self.wake.acquire()


class Sqlite(Database):
    """Writers queue in the process, and processes on a lock file, so nobody polls or meets a busy database.

    The thread at the head of the queue runs all waiting work, each in a savepoint, and commits it with one
    sync. The lock file also keeps writes and checkpoints of different processes apart, which the WAL-reset
    bug of SQLite before 3.51.3 needs to overlap.
    """

    def __init__(self, path: Path, settings: Settings, now: Callable[[], int]) -> None:
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
            pool_use_lifo=True,
            max_overflow=-1,
            pool_size=32,
            pool_reset_on_return=None,
            paramstyle="named",
            hide_parameters=True,
        )
        event.listen(engine, "connect", _configure)
        super().__init__(engine, settings, now)
        self.path = path
        try:
            # The file holds password hashes and seeds, so only its owner may read it.
            if not path.exists():
                path.touch(0o600)
            self._sole_writer = FileLock(Path(f"{path}-lock"))
        except OSError as error:
            raise OperatorError(f"Cannot open the database {path}: {error.strerror}.") from None
        self._writer: Any = None
        self._queue_lock = threading.Lock()
        self._queue: list[_Job[Any]] = []
        self._has_leader = False

    def read(self, work: Work[T], *, snapshot: bool = False) -> T:
        with self._reporting_outages():
            connection = self.engine.raw_connection()
            try:
                cursor = connection.cursor()
                if snapshot:
                    cursor.execute("BEGIN")
                return work(self._tx(cursor))
            finally:
                if snapshot:
                    connection.rollback()
                connection.close()

    def _write(self, work: Work[T]) -> T:
        job = _Job(work)
        with self._queue_lock:
            self._queue.append(job)
            follows, self._has_leader = self._has_leader, True
        if follows:
            job.wake.acquire()
        if not job.done:
            self._lead()
        if job.error is not None:
            raise job.error
        return job.result

    @contextmanager
    def schema_change(self) -> Iterator[Connection]:
        with self._reporting_outages(), self._sole_writer, self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    def close(self) -> None:
        if self._sole_writer.closed:
            return
        with self._sole_writer:
            if self._writer is not None:
                self._writer.close()
            super().close()
        self._sole_writer.close()

    def _lead(self) -> None:
        batch: list[_Job[Any]] = []
        try:
            with self._reporting_outages(), self._sole_writer:
                with self._queue_lock:
                    batch, self._queue = self._queue, []
                self._commit(batch)
        except BaseException as error:
            with self._queue_lock:
                if not batch:
                    batch, self._queue = self._queue, []
            # Refusals fail too: they may have been judged against work that is now lost.
            for job in batch:
                job.error = error
        with self._queue_lock:
            if self._queue:
                self._queue[0].wake.release()
            else:
                self._has_leader = False
        for job in batch:
            job.done = True
            job.wake.release()

    def _commit(self, batch: list[_Job[Any]]) -> None:
        if self._writer is None:
            self._writer = self.engine.raw_connection()
        cursor = self._writer.cursor()
        cursor.execute("BEGIN IMMEDIATE")
        try:
            for job in batch:
                cursor.execute("SAVEPOINT job")
                try:
                    job.result = job.work(self._tx(cursor))
                except Exception as error:
                    if self._is_outage(error):
                        raise
                    job.error = error
                    cursor.execute("ROLLBACK TO job")
                cursor.execute("RELEASE job")
            cursor.execute("COMMIT")
        except BaseException:
            self._writer.rollback()
            raise

    def _is_outage(self, error: BaseException) -> bool:
        return isinstance(error, sqlite3.Error) and getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUTAGES


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
