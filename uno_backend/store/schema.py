"""Brings a database to the schema that this program needs, with Alembic."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from uno_backend.errors import OperatorError
from uno_backend.store.database import Database
from uno_backend.store.tables import metadata

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the revisions inside the package, a checkout beside it.
_REVISIONS = _PACKAGE / "migrations" if (_PACKAGE / "migrations").is_dir() else _PACKAGE.parent / "migrations"


def migrate(db: Database, target: str = "head") -> tuple[str | None, str | None]:
    """Upgrades in one transaction, and returns the revisions before and after."""
    with db.schema_change() as connection:
        config = _config(connection)
        before = _known_revision(connection, config)
        if before is None and (clash := set(inspect(connection).get_table_names()) & set(metadata.tables)):
            raise OperatorError(f"The database belongs to another program: it has a table {min(clash)}.")
        command.upgrade(config, target)
        return before, _known_revision(connection, config)


def require_current(db: Database) -> None:
    with db.schema_change() as connection:
        config = _config(connection)
        if _known_revision(connection, config) != ScriptDirectory.from_config(config).get_current_head():
            raise OperatorError("The database's schema is missing or old. Run `uno-backend migrate` first.")


def create_missing_derived_tables(db: Database) -> None:
    with db.schema_change() as connection:
        metadata.create_all(connection, [table for table in metadata.sorted_tables if table.info["derived"]])


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_REVISIONS).replace("%", "%%"))
    return config


def _known_revision(connection: Connection, config: Config) -> str | None:
    revision = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision is not None and revision not in known:
        raise OperatorError(
            f"The database has schema {revision}, which is newer than this program knows. Upgrade uno-backend."
        )
    return revision
