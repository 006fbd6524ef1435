"""Alembic's entry point. `uno-backend migrate` hands it a connection; the `alembic` command opens one."""

from alembic import context
from sqlalchemy import Connection

from uno_backend.settings import Settings
from uno_backend.store.connect import connect
from uno_backend.store.tables import metadata


def run(connection: Connection) -> None:
    # No batch mode: it copies a table on SQLite, and the copy would lack the append-only triggers.
    context.configure(connection=connection, target_metadata=metadata, transactional_ddl=True)
    with context.begin_transaction():
        context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    with connect(Settings.from_environment()).schema_change() as own_connection:
        run(own_connection)
