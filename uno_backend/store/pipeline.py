"""A PostgreSQL connection in libpq's pipeline mode, driven through psycopg's `pq`.

Statements pile up until somebody needs rows, and then travel together: all of a move's writes go with its COMMIT.
psycopg's own cursors would block the event loop, and cost more than the server's work on these statements.
"""

import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import Any

import psycopg
from psycopg.adapt import Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from uno_backend import fibers
from uno_backend.store.sql import Compiled, Insert, Row, Sql, Values
from uno_backend.store.transaction import Rows

DIALECT = PGDialect_psycopg(paramstyle="numeric_dollar")

_FAILED, _SKIPPED, _SYNC = ExecStatus.FATAL_ERROR, ExecStatus.PIPELINE_ABORTED, ExecStatus.PIPELINE_SYNC
_MOST_PENDING = 1000
_LATE_SECONDS = 0.25
_ROWS_AT_ONCE = 8  # Each number of rows is another statement to prepare.


def _text(value: str) -> bytes:
    if "\0" in value:  # libpq would cut it off there.
        raise psycopg.DataError("PostgreSQL's text cannot hold NUL.")
    return value.encode()


def _array(values: list[str]) -> bytes:
    return _text("{" + ",".join(['"' + each.replace("\\", "\\\\").replace('"', '\\"') + '"' for each in values]) + "}")


_DUMP: dict[type, Callable[[Any], bytes | None]] = {
    str: _text,
    int: b"%d".__mod__,
    float: b"%r".__mod__,
    bool: {True: b"t", False: b"f"}.get,
    list: _array,
    type(None): lambda _: None,
}


class Pipeline:
    has_one_writer = False

    def __init__(self, connection: "psycopg.Connection[Any]", is_away: Callable[[], bool]) -> None:
        """`is_away` is asked while an answer is late. It tells a server that is gone from one that is busy."""
        self._connection = connection
        self._is_away = is_away
        self._pg = connection.pgconn
        self.patience: float | None = None
        self._loader = Transformer(connection)
        self._names: dict[str, bytes] = {}
        self._prepared = 0
        self._pending: list[Callable[[PGresult], object] | None] = []
        """For each statement under way, who takes its result."""
        self.round_trips = 0
        self._pg.enter_pipeline_mode()

    def ask(self, sql: Sql, values: Values) -> Rows:
        compiled, results = sql.compiled(DIALECT), list[PGresult]()
        self._send(compiled.text, compiled.bind(values), results.append)
        return partial(self._rows, compiled, results)

    def send(self, sql: Sql, rows: Iterable[Values]) -> None:
        rest = iter(rows)
        while some := list(islice(rest, _ROWS_AT_ONCE if isinstance(sql, Insert) else 1)):
            if isinstance(sql, Insert) and len(some) > 1:
                values = [row[column] for row in some for column in sql.columns]
                self._send(sql.of_several(len(some)).compiled(DIALECT).text, values)
            else:
                compiled = sql.compiled(DIALECT)
                self._send(compiled.text, compiled.bind(some[0]))
            if len(self._pending) >= _MOST_PENDING:
                self.sync()

    def count(self, sql: Sql, values: Values) -> int:
        compiled, results = sql.compiled(DIALECT), list[PGresult]()
        self._send(compiled.text, compiled.bind(values), results.append)
        self.sync()
        return results[0].command_tuples or 0

    def command(self, text: str) -> None:
        self._pg.send_query_params(text.encode(), None)
        self._pending.append(None)

    def sync(self) -> None:
        """Waits for all that is under way, and raises the first error in it."""
        if not self._pending:
            return
        pg, takers, failure = self._pg, self._pending, None
        self._pending = []
        pg.pipeline_sync()
        while pg.flush():
            self._wait(writing=True)
        self._wait(only_look=True)
        for taker in takers:
            result = self._result()
            if result.status == _FAILED and failure is None:
                failure = error_from_result(result)
                failure.args = (failure.diag.message_primary or str(failure),)  # The detail quotes rows, and so seeds.
                if self._pg.status != psycopg.pq.ConnStatus.OK or failure.diag.severity_nonlocalized != "ERROR":
                    self.close()
                    raise psycopg.OperationalError(str(failure))
            if taker:
                taker(result)
        if self._result().status != _SYNC:
            self.close()
            raise psycopg.OperationalError("The connection was lost.")
        self.round_trips += 1
        if failure:
            raise failure

    def has_failed(self) -> bool:
        return self._pg.transaction_status == TransactionStatus.INERROR

    def roll_back(self) -> bool:
        """Returns whether the connection is still good."""
        try:
            try:
                self.sync()
            except psycopg.Error:
                if self._connection.closed:
                    raise
            if self._pg.transaction_status != TransactionStatus.IDLE:
                self.command("ROLLBACK")
                self.sync()
        except (psycopg.Error, TimeoutError):
            self.close()
        return not self._connection.closed

    def close(self) -> None:
        self._connection.close()

    def _send(self, text: str, values: Iterable[Any], taker: Callable[[PGresult], object] | None = None) -> None:
        parameters = [_DUMP[type(value)](value) for value in values]
        name = self._names.get(text)
        if name is None:
            self._prepared += 1
            name = self._names[text] = b"uno%d" % self._prepared
            self._pg.send_prepare(name, text.encode())
            self._pending.append(partial(self._check_prepared, text))
        self._pg.send_query_prepared(name, parameters)
        self._pending.append(taker)

    def _check_prepared(self, text: str, result: PGresult) -> None:
        if result.status in (_FAILED, _SKIPPED):
            del self._names[text]

    def _rows(self, compiled: Compiled, results: list[PGresult]) -> list[Row]:
        if not results:
            self.sync()
        [result] = results
        self._loader.set_pgresult(result)
        return self._loader.load_rows(0, result.ntuples, compiled.make_row)

    def _result(self) -> PGresult:
        """libpq puts a None after each statement's result, and gives nothing else once the connection is lost."""
        for _ in range(2):
            while self._pg.is_busy():
                self._wait()
            if (result := self._pg.get_result()) is not None:
                return result
        self.close()
        raise psycopg.OperationalError("The connection was lost.")

    def _wait(self, writing: bool = False, only_look: bool = False) -> None:
        """A server on the same machine has often answered by the time that we look."""
        try:
            if not only_look and not fibers.wait_for_socket(self._pg.socket, _LATE_SECONDS, writing):
                self._wait_longer(writing)
            self._pg.consume_input()
        except BaseException:
            self.close()  # With results unread, it is of no use to anybody.
            raise

    def _wait_longer(self, writing: bool) -> None:
        began = time.monotonic() - _LATE_SECONDS
        while True:
            is_away = self.patience is not None and self._is_away()
            if fibers.wait_for_socket(self._pg.socket, _LATE_SECONDS, writing):
                return
            waited = time.monotonic() - began
            if self.patience is not None and (is_away or waited >= self.patience):
                raise TimeoutError(f"No answer within {waited:.1f} seconds.")
