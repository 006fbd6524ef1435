"""SQLAlchemy statements, compiled once and then run on the driver's own connection.

A move is a handful of tiny statements, and `Connection.execute` costs several times what SQLite needs for one.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import msgspec
from sqlalchemy import Boolean, ClauseElement, ColumnElement, Dialect, Table, and_, bindparam, delete
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import NullType

Row = Any
"""A named tuple of the statement's columns."""

Values = dict[str, Any]
Merge = Callable[[Any], Mapping[str, Any]]


@dataclass(frozen=True, slots=True)
class Compiled:
    text: str
    names: tuple[str, ...]
    constants: Values
    json_lists: tuple[str, ...]
    make_row: Callable[[Sequence[Any]], Row]

    def bind(self, values: Values) -> Sequence[Any]:
        """The values in the order of the text's placeholders."""
        if self.json_lists:
            values = values | {name: msgspec.json.encode(values[name]).decode() for name in self.json_lists}
        return tuple(map((self.constants | values if self.constants else values).__getitem__, self.names))


class Sql:
    """A statement whose `bindparam`s are given by name when it runs. Build it once, at module level.

    Values reach the driver as they are, so they are integers, floats, text, booleans or None.
    """

    def __init__(self, statement: ClauseElement | Callable[[Dialect], ClauseElement]) -> None:
        self._statement = statement
        self._compiled: dict[str, Compiled] = {}

    def compiled(self, dialect: Dialect) -> Compiled:
        found = self._compiled.get(dialect.name)
        if found is None:
            found = self._compiled[dialect.name] = self._compile(dialect)
        return found

    def _compile(self, dialect: Dialect) -> Compiled:
        statement = self._statement if isinstance(self._statement, ClauseElement) else self._statement(dialect)
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        names = compiled.bind_names
        columns = list(getattr(statement, "exported_columns", {}).keys())
        return Compiled(
            text=compiled.string,
            names=tuple(compiled.positiontup or ()),
            constants={name: bind.value for bind, name in names.items() if not bind.required},
            json_lists=tuple(
                name for bind, name in names.items() if isinstance(bind.type, _List) and dialect.name == "sqlite"
            ),
            make_row=partial(tuple.__new__, namedtuple("Row", columns, rename=True)),
        )


class _List(NullType):
    pass


class _Among(FunctionElement[bool]):
    type = Boolean()
    inherit_cache = True


def among(column: ColumnElement[Any], name: str) -> ColumnElement[bool]:
    """`column IN (...)` for a list of any length, as one prepared statement."""
    return _Among(column, bindparam(name, type_=_List())).as_comparison(1, 2)


@compiles(_Among, "sqlite")
def _among_on_sqlite(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} IN (SELECT value FROM json_each({values}))"


@compiles(_Among, "postgresql")
def _among_on_postgresql(element: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(clause, **options) for clause in element.clauses)
    return f"{column} = ANY({values})"


def _dialect_insert(dialect: Dialect, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect.name == "sqlite" else postgresql.insert(table)


class Insert(Sql):
    """Inserts whole rows. On a conflict, `merge(new row)` gives the existing row's new values."""

    def __init__(self, table: Table, merge: Merge | None = None, rows: int = 1) -> None:
        self.columns = table.columns.keys()
        self.of_several = cache(partial(Insert, table, merge))
        """The same for that many rows at once, whose values are bound one row after the other."""

        def build(dialect: Dialect) -> ClauseElement:
            statement = _dialect_insert(dialect, table)
            if rows > 1:
                values = [{c.name: bindparam(f"{c.name}_{row}", type_=c.type) for c in table.c} for row in range(rows)]
                statement = statement.values(values)
            if merge is None:
                return statement
            return statement.on_conflict_do_update(index_elements=table.primary_key, set_=merge(statement.excluded))

        super().__init__(build)


@cache
def insert_into(table: Table) -> Sql:
    return Insert(table)


@cache
def insert_if_absent(table: Table) -> Sql:
    """Inserts no row if that would break a unique key; the row count tells."""
    return Sql(lambda dialect: _dialect_insert(dialect, table).on_conflict_do_nothing())


@cache
def put_into(table: Table) -> Sql:
    """Inserts a row, or replaces the one with its primary key."""
    return Insert(table, lambda new: {c.name: new[c.name] for c in table.columns if not c.primary_key})


@cache
def delete_from(table: Table, *columns: str) -> Sql:
    """Deletes the rows with the given values in `columns`."""
    return Sql(delete(table).where(and_(*(table.c[name] == bindparam(name) for name in columns))))
