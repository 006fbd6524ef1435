"""What the code inside `Database.read` and `Database.write` works with."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol, TypeVar, TypeVarTuple, overload

from sqlalchemy import (
    BigInteger,
    Connection,
    CursorResult,
    Dialect,
    Executable,
    Select,
    Table,
    bindparam,
    cast,
    func,
    select,
)
from sqlalchemy.exc import DBAPIError

from uno_backend.fast.statements import Driver, insert_for, tuples
from uno_backend.settings import Settings
from uno_backend.store.locks import HeldLocks, Lock

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None

# Advisory locks belong to the whole database, where another schema may hold another installation.
_OWN_KEY = cast(bindparam("key"), BigInteger).bitwise_xor(func.hashtext(func.current_schema()))
_LOCK, _TRY_LOCK = (
    tuples(select(each(_OWN_KEY))) for each in (func.pg_advisory_xact_lock, func.pg_try_advisory_xact_lock)
)


class Session(Protocol):
    """An open connection, which runs ordinary statements and compiled ones in the same transaction."""

    has_one_writer: bool
    has_failed: bool
    """Whether a statement of the present transaction has failed."""

    @property
    def driver(self) -> Driver: ...

    def connection(self) -> Connection: ...


def require_no_failure(session: Session) -> None:
    """After a failed statement PostgreSQL refuses all others, and silently turns a COMMIT into a rollback."""
    if session.has_failed:
        raise RuntimeError("The work went on after a failed statement, so none of it is stored.")


class Tx:
    """One transaction. It takes ordinary SQLAlchemy Core statements."""

    def __init__(self, session: Session, settings: Settings, now: Callable[[], int], may_write: bool) -> None:
        self.settings = settings
        self.now = now
        self.has_one_writer = session.has_one_writer
        self.locks = HeldLocks()
        self.info: dict[str, Any] = {}
        """For what shared code must remember until the transaction ends."""
        self.topics: list[str] = []
        self.jobs: list[tuple[str, str | None]] = []
        self.commit_actions: list[Callable[[], object]] = []
        self._session: Session | None = session
        self._may_write = may_write
        self._results: list[CursorResult[Any]] = []

    @overload
    def execute(self, statement: Select[*Ts], parameters: Parameters = None) -> CursorResult[*Ts]: ...

    @overload
    def execute(self, statement: Executable, parameters: Parameters = None) -> CursorResult[*tuple[Any, ...]]: ...

    def execute(self, statement: Executable, parameters: Parameters = None) -> CursorResult[*tuple[Any, ...]]:
        """As `Connection.execute`. Read the result before the transaction ends."""
        for_update = getattr(statement, "_for_update_arg", None)
        session = self._open_session(writes=for_update is not None or not statement.is_select)
        if for_update is not None and not for_update.skip_locked:
            self.locks.add(Lock.ROW, [f"statement {len(self._results)}"])
        try:
            result = session.connection().execute(statement, parameters)
        except DBAPIError:
            session.has_failed = True
            raise
        self._results.append(result)
        return result

    def scalar(self, statement: Select[T]) -> T | None:
        return self.execute(statement).scalar()

    def scalars(self, statement: Select[T]) -> list[T]:
        return list(self.execute(statement).scalars())

    def rows(self, row_type: type[T], statement: Select[*tuple[Any, ...]]) -> list[T]:
        """Each row as a named tuple or dataclass, whose fields have the names of the statement's columns."""
        result = self.execute(statement)
        names = list(result.keys())
        return [row_type(**dict(zip(names, row, strict=True))) for row in result]

    def row(self, row_type: type[T], statement: Select[*tuple[Any, ...]]) -> T | None:
        return next(iter(self.rows(row_type, statement)), None)

    def insert_if_absent(self, table: Table[Any], /, **row: Any) -> bool:
        """Inserts the row unless that would break a unique key, and returns whether it did."""
        dialect = self._open_session(writes=True).connection().dialect
        return self.execute(_insert_if_absent(dialect, table), row).rowcount == 1

    def upsert(self, table: Table[Any], /, **row: Any) -> None:
        """Inserts the row, or gives its values to the one with its primary key."""
        self.execute(_upsert(self._open_session(writes=True).connection().dialect, table, *row), row)

    def lock(self, name: str, kind: Lock = Lock.NAME, *, wait: bool = True) -> bool:
        """Makes other writers who lock `name` wait until this transaction ends. Returns whether it got the lock."""
        session = self._open_session(writes=True)
        self.locks.add(kind, [name])
        if session.has_one_writer:
            return True
        key = int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)
        return (_LOCK if wait else _TRY_LOCK).first(self, key=key) != (False,)

    def wake_waiters(self, *topics: str) -> None:
        """After the commit, wakes the requests that wait on these topics, on all servers."""
        self.topics += topics

    def wake_job(self, name: str, subject: str | None = None) -> None:
        """After the commit, wakes this worker's job. A crash can lose the wake-up, so store the work too."""
        self.jobs.append((name, subject))

    def after_commit(self, action: Callable[[], object]) -> None:
        """For something quick that must not happen if the transaction fails, such as counting it."""
        self.commit_actions.append(action)

    def driver(self, *, writes: bool) -> Driver:
        """For compiled statements; see `uno_backend.fast`."""
        return self._open_session(writes=writes).driver

    def close(self) -> None:
        self._session = None
        for result in self._results:  # On SQLite an unread result would keep the connection on an old snapshot.
            result.close()

    def _open_session(self, *, writes: bool) -> Session:
        if self._session is None:
            raise RuntimeError("This transaction has ended. Use it only inside the function that it was given to.")
        require_no_failure(self._session)
        if writes and not self._may_write:
            raise RuntimeError("`read` can only select, and cannot lock. Use `write`.")
        return self._session


@lru_cache(256)
def _insert_if_absent(dialect: Dialect, table: Table[Any]) -> Executable:
    return insert_for(dialect, table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)


@lru_cache(256)
def _upsert(dialect: Dialect, table: Table[Any], *columns: str) -> Executable:
    statement = insert_for(dialect, table)
    new = {name: statement.excluded[name] for name in columns if not table.c[name].primary_key}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=new)
