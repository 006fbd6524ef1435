"""PostgreSQL: row locks at READ COMMITTED, and another try after a deadlock or a lost connection."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, create_engine, event, func, select

from uno_backend.errors import OperatorError
from uno_backend.settings import Settings
from uno_backend.store.database import Database, T, Work

_CONNECTIONS = 12
_TRIES = 5
# libpq's own defaults wait minutes for a server that has vanished. The URL's query overrides these.
_CONNECT_DEFAULTS = {
    "application_name": "uno-backend",
    "client_encoding": "utf8",
    "connect_timeout": "2",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "5000",
}
# A server that vanishes in mid-transaction would otherwise keep its locks for hours.
_SESSION = """
    SELECT set_config('lock_timeout', '10s', false),
           set_config('idle_in_transaction_session_timeout', '60s', false),
           set_config('jit', 'off', false),
           CASE current_setting('synchronous_commit') WHEN 'off'
               THEN set_config('synchronous_commit', 'on', false) END
"""
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"


class Postgres(Database):
    def __init__(self, url: URL, settings: Settings, now: Callable[[], int]) -> None:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=_CONNECT_DEFAULTS | dict(url.query)),
            isolation_level="AUTOCOMMIT",  # A lone read then needs no BEGIN and no ROLLBACK.
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=5,
            pool_use_lifo=True,
            pool_reset_on_return=None,
            use_native_hstore=False,
            hide_parameters=True,
        )
        event.listen(engine, "connect", _configure)
        super().__init__(engine, settings, now)

    def read(self, work: Work[T], *, snapshot: bool = False) -> T:
        return self._run(work, _SNAPSHOT if snapshot else None)

    def _write(self, work: Work[T]) -> T:
        return self._run(work, _WRITE)

    @contextmanager
    def schema_change(self) -> Iterator[Connection]:
        with self._reporting_outages(), self.engine.connect() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise OperatorError(f"The database's encoding is {encoding}. Create it with ENCODING 'UTF8'.")
            connection.exec_driver_sql(_WRITE)
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(b"schema"))))
            yield connection
            connection.commit()

    def _run(self, work: Work[T], begin: str | None) -> T:
        with self._reporting_outages():
            tries_left = _TRIES
            while True:
                tries_left -= 1
                pooled = self.engine.raw_connection()
                connection: Any = pooled.driver_connection
                committing = False
                try:
                    cursor = connection.cursor()
                    if begin:
                        cursor.execute(begin)
                    result = work(self._tx(cursor))
                    if connection.pgconn.transaction_status == psycopg.pq.TransactionStatus.INERROR:
                        # PostgreSQL would answer the COMMIT with a rollback, and report no error.
                        raise RuntimeError("The work went on after a failed statement, so none of it is stored.")
                    committing = begin == _WRITE
                    connection.commit()
                    return result
                except BaseException as error:
                    if not _roll_back(connection):
                        # Its idle siblings are most likely dead as well.
                        pooled.invalidate()
                        self.engine.dispose()
                        # A commit may have gone through unseen. Only the client's key can repeat that safely.
                        again = isinstance(error, psycopg.Error) and not committing
                    else:
                        again = isinstance(error, psycopg.errors.DeadlockDetected)
                    if not (again and tries_left):
                        raise
                finally:
                    pooled.close()

    def _is_outage(self, error: BaseException) -> bool:
        return isinstance(
            error,
            psycopg.OperationalError | psycopg.errors.ReadOnlySqlTransaction | psycopg.errors.InsufficientPrivilege,
        )


def _roll_back(connection: "psycopg.Connection[Any]") -> bool:
    try:
        connection.rollback()
    except psycopg.Error:
        return False
    return True


def _configure(connection: "psycopg.Connection[Any]", _record: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
