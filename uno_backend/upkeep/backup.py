"""`backup` and `restore`.

Both take the tables from the database rather than from `tables.py`. So a newer program can back up an older schema
before it upgrades it, and restores an old backup at its own revision before it migrates that.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, select
from sqlalchemy.exc import DataError, IntegrityError, ProgrammingError, StatementError

from uno_backend.errors import OperatorError
from uno_backend.store import citus, schema, tables
from uno_backend.store.database import Database
from uno_backend.upkeep import backup_file
from uno_backend.upkeep.backup_file import Batch

Progress = Callable[[Iterator[Batch]], Iterable[Batch]]

_ROWS_PER_BATCH = 1000
# A server writes these by merely running, so they do not make a database non-empty.
_INCIDENTAL = (tables.heartbeat.name, tables.outages.name, tables.throttles.name, tables.board_changes.name)


def back_up(db: Database, path: Path, progress: Progress = iter) -> int:
    """Copies every table as it is at one instant. Returns the number of rows."""
    with citus.writes_paused(db), db.snapshot() as connection:
        revision = schema.revision(connection)
        if revision is None:
            raise OperatorError("The database has no tables of uno-backend. Check UNO_DATABASE_URL.")
        return backup_file.write(path, revision, progress(_batches(connection)))


def restore(db: Database, path: Path, progress: Progress = iter) -> int:
    """In one transaction. Returns the number of rows."""
    revision, rows = backup_file.head(path).revision, 0
    schema.require_known(revision, f"The backup {path}")
    with db.schema_change() as connection:
        _require_empty(connection, revision)
        schema.upgrade(connection, revision)
        found = {table.name: table for table in _tables(connection)}
        for name in found.keys() & _INCIDENTAL:
            connection.execute(found[name].delete())
        for batch in progress(backup_file.batches(path)):
            _insert(connection, found.get(batch.table), batch)
            rows += len(batch.rows)
        schema.upgrade(connection)
    return rows


def _tables(connection: Connection) -> list[Table]:
    """Ours, each after those that it refers to. Another program's tables are left alone."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in tables.metadata.tables)
    return found.sorted_tables


def _batches(connection: Connection) -> Iterator[Batch]:
    for table in _tables(connection):
        with connection.execute(select(table).execution_options(yield_per=_ROWS_PER_BATCH)) as result:
            for rows in result.partitions():
                yield Batch(str(table.name), list(map(str, result.keys())), list(map(tuple, rows)))


def _require_empty(connection: Connection, revision: str) -> None:
    for table in _tables(connection):
        if table.name not in _INCIDENTAL and connection.execute(select(table).limit(1)).first():
            raise OperatorError(f"The database is not empty: it has {table.name}. Restore into a new one.")
    if (present := schema.revision(connection)) and present > revision:
        raise OperatorError(f"The backup has schema {revision}, and the database {present}. Restore into a new one.")


def _insert(connection: Connection, table: Table | None, batch: Batch) -> None:
    if table is None or set(batch.columns) != set(table.columns.keys()):
        raise OperatorError(f"The backup's table {batch.table[:60]!a} does not fit its schema. Nothing was changed.")
    try:
        connection.execute(table.insert(), [dict(zip(batch.columns, row, strict=True)) for row in batch.rows])
    except (StatementError, OverflowError) as error:
        if type(error) not in (StatementError, OverflowError, DataError, IntegrityError, ProgrammingError):
            raise
        # Not the database's own words: they quote the row, which may hold a seed.
        raise OperatorError(f"The database refuses a row of the backup's {table.name}. Nothing was changed.") from None
