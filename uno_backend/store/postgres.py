"""PostgreSQL: row locks at READ COMMITTED, and another try after a deadlock or a lost connection."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, ExceptionContext, NullPool, create_engine, event, func, select

from uno_backend import metrics
from uno_backend.errors import OperatorError
from uno_backend.fast.pipeline import drop_detail
from uno_backend.settings import Settings
from uno_backend.store.database import Database, SessionWork, T, driver_error
from uno_backend.store.pool import Pool
from uno_backend.store.postgres_session import PostgresSession, TimedConnection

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
# The idle timeout frees the locks of a client that vanished in mid-transaction. A compiled statement is planned only
# once, so table scans are turned off: one would suit a new, small table, and stay in the plan as the table grows.
# Citus has to plan each time, as the values choose the shard.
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
_NO_TIME_LIMITS = (
    "SET LOCAL lock_timeout = 0",
    "SET LOCAL idle_in_transaction_session_timeout = 0",
    "SET LOCAL enable_seqscan = on",
)
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"


class Postgres(Database):
    _LONG_SNAPSHOT = (_SNAPSHOT, *_NO_TIME_LIMITS)

    def __init__(self, url: URL, settings: Settings, now: Callable[[], int]) -> None:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=_CONNECT_DEFAULTS | dict(url.query)),
            isolation_level="AUTOCOMMIT",  # We send BEGIN and COMMIT ourselves.
            poolclass=NullPool,
            use_native_hstore=False,
            hide_parameters=True,
        )
        event.listen(engine, "do_connect", self._connect)
        event.listen(engine, "handle_error", _drop_detail)
        super().__init__(engine, settings, now)
        self._pool = Pool(lambda: PostgresSession(engine.connect()), _CONNECTIONS)

    def _read(self, work: SessionWork[T], snapshot: bool) -> T:
        return self._run(work, _SNAPSHOT if snapshot else None)

    def _write(self, work: SessionWork[T]) -> T:
        return self._run(work, _WRITE)

    @contextmanager
    def schema_change(self) -> Iterator[Connection]:
        with self.connection() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
            if encoding != "UTF8":
                raise OperatorError(f"The database's encoding is {encoding}. Create it with ENCODING 'UTF8'.")
            connection.exec_driver_sql(_WRITE)
            for statement in _NO_TIME_LIMITS:
                connection.exec_driver_sql(statement)
            connection.execute(select(func.pg_advisory_xact_lock(func.hashtext("migrate " + func.current_schema()))))
            yield connection
            connection.commit()

    def close(self) -> None:
        self._pool.close_idle()
        super().close()

    def _connect(self, _dialect: object, _record: object, _args: object, parameters: dict[str, Any]) -> TimedConnection:
        # psycopg must prepare nothing: after a rollback it would drop all prepared statements, the pipeline's too.
        connection = TimedConnection.connect(**parameters, autocommit=True, prepare_threshold=None)
        connection.answer_timeout, connection.is_server_gone = self.answer_timeout, self._is_server_gone
        try:
            connection.execute(_SESSION)
        except BaseException:
            connection.close()
            raise
        return connection

    def _is_server_gone(self) -> bool:
        """Only a timeout counts. A server that refuses new connections may just be full, and still answer ours."""
        failure = self._pool.probe()
        return failure is not None and isinstance(driver_error(failure), psycopg.errors.ConnectionTimeout)

    def _run(self, work: SessionWork[T], begin: str | None) -> T:
        tries_left = _TRIES
        while True:
            tries_left -= 1
            session = self._pool.take()
            pipeline, session.raw.answer_timeout = session.driver, self.answer_timeout
            is_usable, committing, trips = False, False, pipeline.round_trips
            try:
                if begin:
                    pipeline.command(begin)
                result = work(session)
                if pipeline.round_trips == trips or not begin:
                    pipeline.sync()  # A connection that died while it was idle must show that before the commit.
                if begin:
                    committing = begin == _WRITE
                    pipeline.command("COMMIT")
                    pipeline.sync()
                is_usable = True
                return result
            except BaseException as error:
                cause = driver_error(error)
                if is_usable := pipeline.roll_back():
                    again = isinstance(cause, psycopg.errors.DeadlockDetected)
                    if again:
                        metrics.CONFLICTS.add("deadlock")
                else:
                    session.close()
                    self._pool.close_idle()  # The others are most likely dead as well.
                    # A COMMIT whose answer was lost may have succeeded, so only the client can retry, with its key.
                    again = isinstance(cause, psycopg.Error) and not committing
                if not (again and tries_left):
                    raise
            finally:
                self._pool.give_back(session if is_usable else None)

    def _means_unavailable(self, error: BaseException) -> bool:
        return isinstance(
            error,
            TimeoutError
            | psycopg.OperationalError
            | psycopg.errors.ReadOnlySqlTransaction
            | psycopg.errors.InsufficientPrivilege,
        )


def _drop_detail(context: ExceptionContext) -> None:
    if isinstance(context.original_exception, psycopg.Error) and context.sqlalchemy_exception:
        drop_detail(context.original_exception)
        context.sqlalchemy_exception.args = context.original_exception.args
