"""PostgreSQL: row locks at READ COMMITTED, and another try after a deadlock or a lost connection."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, NullPool, create_engine, event, func, select

from uno_backend import metrics
from uno_backend.errors import OperatorError
from uno_backend.settings import Settings
from uno_backend.store.database import Database, T, Work
from uno_backend.store.pipeline import Pipeline
from uno_backend.store.pool import Pool

_CONNECTIONS = 8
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
# A server that vanishes in mid-transaction would otherwise keep its locks for hours. Each statement is written for
# one index, so its plan is made once, and must not be the scan that suits a table while it is new. Citus has to plan
# each time, as the values choose the shard.
_SESSION = """
    SELECT set_config('lock_timeout', '5s', false),
           set_config('idle_in_transaction_session_timeout', '60s', false),
           set_config('jit', 'off', false),
           set_config('enable_seqscan', 'off', false),
           CASE WHEN current_setting('citus.version', true) IS NULL
               THEN set_config('plan_cache_mode', 'force_generic_plan', false) END,
           CASE current_setting('synchronous_commit') WHEN 'off'
               THEN set_config('synchronous_commit', 'on', false) END
"""
_UNHURRIED = (
    "SET LOCAL lock_timeout = 0",
    "SET LOCAL idle_in_transaction_session_timeout = 0",
    "SET LOCAL enable_seqscan = on",
)
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"


class Postgres(Database):
    _LONG_SNAPSHOT = (_SNAPSHOT, *_UNHURRIED)

    def __init__(self, url: URL, settings: Settings, now: Callable[[], int]) -> None:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=_CONNECT_DEFAULTS | dict(url.query)),
            isolation_level="AUTOCOMMIT",  # A lone read then needs no BEGIN and no ROLLBACK.
            poolclass=NullPool,
            use_native_hstore=False,
            hide_parameters=True,
        )
        event.listen(engine, "connect", _configure)
        super().__init__(engine, settings, now)
        self._pool = Pool(self._connect, _CONNECTIONS)

    def _read(self, work: Work[T], snapshot: bool) -> T:
        return self._run(work, _SNAPSHOT if snapshot else None)

    def _write(self, work: Work[T]) -> T:
        return self._run(work, _WRITE)

    @contextmanager
    def schema_change(self) -> Iterator[Connection]:
        with self.connection() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise OperatorError(f"The database's encoding is {encoding}. Create it with ENCODING 'UTF8'.")
            connection.exec_driver_sql(_WRITE)
            for statement in _UNHURRIED:
                connection.exec_driver_sql(statement)
            connection.execute(select(func.pg_advisory_xact_lock(zlib.crc32(b"schema"))))
            yield connection
            connection.commit()

    def close(self) -> None:
        self._pool.close_idle()
        super().close()

    def _connect(self) -> Pipeline:
        """Not by the engine, whose first statements would wait for a silent server without any limit."""
        _, parameters = self.engine.dialect.create_connect_args(self.engine.url)
        link = Pipeline(psycopg.connect(**parameters, autocommit=True), self._is_away)
        link.patience = self.patience
        try:
            link.command(_SESSION)
            link.sync()
        except BaseException:
            link.close()
            raise
        return link

    def _is_away(self) -> bool:
        """A server that turns new connections down may be full, and still serve those that it has."""
        return isinstance(self._pool.probe(), psycopg.errors.ConnectionTimeout)

    def _run(self, work: Work[T], begin: str | None) -> T:
        tries_left = _TRIES
        while True:
            tries_left -= 1
            link = self._pool.take()
            link.patience = self.patience
            is_good, committing, trips = False, False, link.round_trips
            try:
                if begin:
                    link.command(begin)
                result = work(self._tx(link))
                if link.round_trips == trips or not begin:
                    link.sync()  # A connection that died while it was idle must show that before the commit.
                if link.has_failed():
                    # PostgreSQL would answer the COMMIT with a rollback, and report no error.
                    raise RuntimeError("The work went on after a failed statement, so none of it is stored.")
                if begin:
                    committing = begin == _WRITE
                    link.command("COMMIT")
                    link.sync()
                is_good = True
                return result
            except BaseException as error:
                if is_good := link.roll_back():
                    again = isinstance(error, psycopg.errors.DeadlockDetected)
                    if again:
                        metrics.count("conflicts", "deadlock")
                else:
                    self._pool.close_idle()  # Its siblings are most likely dead as well.
                    # A commit may have gone through unseen. Only the client's key can repeat that safely.
                    again = isinstance(error, psycopg.Error) and not committing
                if not (again and tries_left):
                    raise
            finally:
                self._pool.give_back(link if is_good else None)

    def _is_outage(self, error: BaseException) -> bool:
        return isinstance(
            error,
            TimeoutError
            | psycopg.OperationalError
            | psycopg.errors.ReadOnlySqlTransaction
            | psycopg.errors.InsufficientPrivilege,
        )


def _configure(connection: "psycopg.Connection[Any]", _record: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
