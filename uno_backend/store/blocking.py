"""Finding out whether another session's locks are in the way. On SQLite, a writer has no others beside it."""

from sqlalchemy import Float, column, func, select, table, text

from uno_backend.errors import Unavailable
from uno_backend.store.database import driver_error
from uno_backend.store.tables import metadata
from uno_backend.store.transaction import Tx
from uno_backend.times import SECOND

_LOCK_NOT_AVAILABLE = "55P03"
_SESSIONS = table("pg_stat_activity", column("datname"), column("backend_xid"), column("xact_start"))
_OLDEST_WRITE = select(
    func.extract("epoch", func.clock_timestamp() - func.min(_SESSIONS.c.xact_start)).cast(Float)
).where(_SESSIONS.c.datname == func.current_database(), _SESSIONS.c.backend_xid.is_not(None))


def wait_until_writable(tx: Tx) -> None:
    """Waits as a write to any table would, such as during a REINDEX. It holds up no other writer."""
    if not tx.has_one_writer:
        tx.execute(text(f"LOCK TABLE {', '.join(metadata.tables)} IN ROW EXCLUSIVE MODE"))


def limit_lock_waits(tx: Tx, milliseconds: int) -> None:
    """For the rest of this transaction. A longer wait raises an error for which `was_blocked` is true."""
    if not tx.has_one_writer:
        tx.execute(text(f"SET LOCAL lock_timeout = {milliseconds:d}"))


def was_blocked(error: Unavailable) -> bool:
    return getattr(driver_error(error.__cause__ or error), "sqlstate", None) == _LOCK_NOT_AVAILABLE


def age_of_oldest_write(tx: Tx) -> int:
    """No row has been locked for longer than this, as far as our role may see other sessions."""
    return 0 if tx.has_one_writer else int((tx.scalar(_OLDEST_WRITE) or 0) * SECOND)
