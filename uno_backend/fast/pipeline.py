"""A PostgreSQL connection in libpq's pipeline mode, driven through psycopg's `pq`.

Statements are held back until rows are needed, and then sent together: all of a move's writes go with its COMMIT.
psycopg's own cursors would block the event loop, and cost more than the server's work on these statements.
"""

import hashlib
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

from uno_backend.fast.statements import Compiled, Insert, Statement, Values

DIALECT = PGDialect_psycopg(paramstyle="numeric_dollar")

_FAILED, _SKIPPED, _SYNC = ExecStatus.FATAL_ERROR, ExecStatus.PIPELINE_ABORTED, ExecStatus.PIPELINE_SYNC
_MOST_PENDING = 1000
_ROWS_AT_ONCE = 8  # Kept small, because an INSERT is prepared once for each number of rows.


def _text(value: str) -> bytes:
    if "\0" in value:  # libpq would cut it off there.
        raise psycopg.DataError("PostgreSQL's text cannot hold NUL.")
    return value.encode()


def _array(values: list[str] | list[int]) -> bytes:
    return _text(
        "{" + ",".join(['"' + str(each).replace("\\", "\\\\").replace('"', '\\"') + '"' for each in values]) + "}"
    )


_DUMP: dict[type, Callable[[Any], bytes | None]] = {
    str: _text,
    int: b"%d".__mod__,
    float: b"%r".__mod__,
    bool: {True: b"t", False: b"f"}.get,
    list: _array,
    type(None): lambda _: None,
}


def drop_detail(error: psycopg.Error) -> None:
    """The detail of an error quotes rows, which can hold seeds and names."""
    error.args = (error.diag.message_primary or str(error),)


class Pipeline:
    def __init__(
        self,
        connection: "psycopg.Connection[Any]",
        wait: Callable[[bool], None],
        on_failure: Callable[[], None],
        prepares: bool,
    ) -> None:
        """`wait(writing)` returns once the socket is readable, or with `writing` either that or writable."""
        self._connection = connection
        self._wait_for_server = wait
        self._on_failure = on_failure
        self._pg = connection.pgconn
        self._is_entered = False
        self._loader = Transformer(connection)
        self._names: dict[str, bytes] = {}
        self._prepares = prepares
        self._pending: list[Callable[[PGresult], object] | None] = []
        """For each statement whose result is still to come, the function that handles its result."""
        self.round_trips = 0

    def ask(self, statement: Statement, values: Values) -> Callable[[], list[Any]]:
        compiled, results = statement.compiled(DIALECT), list[PGresult]()
        self._send(compiled.text, compiled.bind(values), results.append)
        return partial(self._rows, compiled, results)

    def send(self, statement: Statement, rows: Iterable[Values]) -> None:
        rest = iter(rows)
        while some := list(islice(rest, _ROWS_AT_ONCE if isinstance(statement, Insert) else 1)):
            if isinstance(statement, Insert) and len(some) > 1 and statement.can_combine(some):
                values = [row[column] for row in some for column in statement.columns]
                self._send(statement.of_several(len(some)).compiled(DIALECT).text, values)
            else:
                compiled = statement.compiled(DIALECT)
                for row in some:
                    self._send(compiled.text, compiled.bind(row))
            if len(self._pending) >= _MOST_PENDING:
                self.sync()

    def command(self, text: str) -> None:
        self._enter()
        self._pg.send_query_params(text.encode(), None)
        self._pending.append(None)

    def leave(self) -> None:
        """Finishes the pending statements, so that psycopg's own cursors can use the connection."""
        if self._is_entered:
            self.sync()
            self._pg.exit_pipeline_mode()
            self._is_entered = False

    def sync(self) -> None:
        """Waits for all pending statements, and raises the first of their errors."""
        if not self._pending:
            return
        pg, handlers, failure = self._pg, self._pending, None
        self._pending = []
        pg.pipeline_sync()
        while pg.flush():
            self._wait(writing=True)
        pg.consume_input()  # A server on the same machine has often answered by now.
        for handler in handlers:
            result = self._result()
            if result.status == _FAILED and failure is None:
                failure = error_from_result(result)
                drop_detail(failure)
                if self._pg.status != psycopg.pq.ConnStatus.OK or failure.diag.severity_nonlocalized != "ERROR":
                    self.close()
                    raise psycopg.OperationalError(str(failure))
            if handler:
                handler(result)
        if self._result().status != _SYNC:
            self.close()
            raise psycopg.OperationalError("The connection was lost.")
        self.round_trips += 1
        if failure:
            self._on_failure()
            raise failure

    def roll_back(self) -> bool:
        """Returns whether the connection can still be used."""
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

    def _enter(self) -> None:
        if not self._is_entered:
            self._pg.enter_pipeline_mode()
            self._is_entered = True

    def _send(self, text: str, values: Iterable[Any], handler: Callable[[PGresult], object] | None = None) -> None:
        self._enter()
        parameters = [_DUMP[type(value)](value) for value in values]
        if not self._prepares:
            self._pg.send_query_params(text.encode(), parameters)
            self._pending.append(handler)
            return
        name = self._names.get(text)
        if name is None:
            # Named after its text, so that even a pooler that went unnoticed cannot make it mean another statement.
            name = self._names[text] = b"uno" + hashlib.blake2b(text.encode(), digest_size=8).hexdigest().encode()
            self._pg.send_prepare(name, text.encode())
            self._pending.append(partial(self._check_prepared, text))
        self._pg.send_query_prepared(name, parameters)
        self._pending.append(handler)

    def _check_prepared(self, text: str, result: PGresult) -> None:
        if result.status in (_FAILED, _SKIPPED):
            del self._names[text]

    def _rows(self, compiled: Compiled, results: list[PGresult]) -> list[Any]:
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

    def _wait(self, writing: bool = False) -> None:
        self._wait_for_server(writing)
        self._pg.consume_input()
