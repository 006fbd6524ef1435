from typing import NamedTuple

import pytest
from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Enum,
    Integer,
    LargeBinary,
    MetaData,
    Numeric,
    Table,
    bindparam,
    cast,
    insert,
    select,
    update,
)

from tests.support.databases import sql
from uno_backend.fast.statements import Insert, Query, Statement, Upsert, tuples
from uno_backend.features.matches.tables import seeds

notes = Table("notes", MetaData(), Column("id", Integer), Column("edits", Integer, default=0, onupdate=1))


def test_what_needs_sqlalchemy_at_each_run_is_refused(db):
    for statement in (
        select(seeds).where(seeds.c.match_id.in_(["a", "b"])),
        select(seeds).where(seeds.c.match_id == bindparam("id", "a", literal_execute=True)),
        insert(notes).values(id=1),
        update(notes).values(id=1),
    ):
        with pytest.raises(TypeError, match=r"tx\.execute"):
            db.write(Statement(statement).run)


def test_types_that_need_converting_are_refused(db):
    for kind in (JSON(), DateTime(), LargeBinary(), Numeric(), Enum("a", name="letter")):
        table = Table("odd", MetaData(), Column("value", kind))
        for work in (tuples(select(table)).all, Insert(table).run):
            with pytest.raises(TypeError, match="only numbers, text and booleans"):
                db.write(work)


def test_a_row_type_must_have_the_names_of_the_columns():
    class Swapped(NamedTuple):
        seed: str
        match_id: str

    with pytest.raises(TypeError, match="not the statement's columns"):
        Query(Swapped, select(seeds))


def test_booleans_come_back_as_booleans(db):
    echo = tuples(select(cast(bindparam("flag"), Boolean), select(seeds).exists()))
    for flag in (True, False, None):
        assert repr(db.read(lambda tx, flag=flag: echo.first(tx, flag=flag))) == repr((flag, False))


def test_of_several_upserts_of_one_key_the_last_counts(db):
    rows = [{"match_id": "ab"[number % 2], "seed": str(number)} for number in range(11)]
    db.write(lambda tx: Upsert(seeds).run_each(tx, rows))
    assert sorted(sql(db, "SELECT * FROM seeds")) == [("a", "10"), ("b", "9")]
