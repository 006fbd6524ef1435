"""Alembic's entry point. `uno-backend migrate` hands it a connection; the `alembic` command opens one."""

from typing import Literal

from alembic import context
from sqlalchemy import Connection

import uno_backend.features  # noqa: F401 (it declares the tables)
from uno_backend.settings import Settings
from uno_backend.store.connect import connect
from uno_backend.store.tables import Time, metadata


def render(kind: str, item: object, _context: object) -> str | Literal[False]:
    """A revision must not import the program, which changes."""
    return "sa.BigInteger()" if kind == "type" and isinstance(item, Time) else False


def run(connection: Connection) -> None:
    # No batch mode: it copies a table on SQLite, and the copy would lack the append-only triggers.
    context.configure(connection=connection, target_metadata=metadata, render_item=render, transactional_ddl=True)
    with context.begin_transaction():
        context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    with connect(Settings.from_environment()).schema_change() as own_connection:
        run(own_connection)
