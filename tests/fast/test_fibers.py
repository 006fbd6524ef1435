"""The store under fibers, as a worker runs it, and under fibers and threads at once."""

import asyncio
import threading
from contextvars import ContextVar
from functools import partial

import pytest
from sqlalchemy import Text, bindparam, func, select

from tests.store.work import put, stored
from uno_backend.errors import Refused, Unavailable
from uno_backend.fast import fibers
from uno_backend.fast.statements import among, tuples
from uno_backend.features.matches.tables import seeds
from uno_backend.store import pool

on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


def together(*functions, threads=()):
    async def run_all():
        own = fibers.Fibers()
        return await asyncio.gather(*map(own.run, functions), *map(asyncio.to_thread, threads), return_exceptions=True)

    return asyncio.run(run_all())


def test_each_fiber_and_thread_gets_the_outcome_of_its_own_work(db):
    def work(number, tx):
        put(tx, str(number))
        if number % 3 == 0:
            raise Refused("forbidden", f"no {number}")
        return number

    writes = [partial(db.write, partial(work, number)) for number in range(300)]
    outcomes = together(*writes[:200], threads=writes[200:])

    assert [getattr(each, "detail", each) for each in outcomes] == [n if n % 3 else f"no {n}" for n in range(300)]
    assert stored(db) == {str(n) for n in range(300) if n % 3}


def test_the_work_of_each_fiber_and_thread_sees_its_own_context(db):
    caller = ContextVar("caller")

    def write(number):
        caller.set(number)
        return db.write(lambda tx: (put(tx, str(number)), tx.scalar(select(1)), caller.get())[-1])

    writes = [partial(write, number) for number in range(60)]
    assert together(*writes[:40], threads=writes[40:]) == list(range(60))


def test_a_fiber_that_waits_for_a_lock_holds_up_no_other(db):
    held, was_read, name = threading.Event(), threading.Event(), str(db.engine.url)

    def hold(tx):
        tx.lock(name)
        held.set()
        return was_read.wait(30)

    def write():
        fibers.on_thread(held.wait)
        db.write(lambda tx: tx.lock(name))
        return was_read.is_set()

    def read():
        fibers.on_thread(held.wait)
        fibers.Latch().wait(0.1)
        db.read(lambda tx: tx.execute(select(seeds)).all())
        was_read.set()

    assert together(write, read, threads=[partial(db.write, hold)]) == [True, None, True]


def test_any_text_survives_as_a_value_and_in_a_list(db):
    texts = ['a"b', "a\\b", "a,b", "{a}", "NULL", " ", "", "'", "$1", "%s", "李😀"]
    db.write(lambda tx: [put(tx, text) for text in (*texts, "other")])
    found = db.read(
        lambda tx: tuples(select(seeds.c.match_id).where(among(seeds.c.match_id, "ids"))).all(tx, ids=texts)
    )
    assert sorted(text for (text,) in found) == sorted(texts)


@on_postgres
def test_a_statement_larger_than_the_sockets_buffers_goes_through(db):
    echo, text = tuples(select(bindparam("text", type_=Text))), "x" * 8_000_000

    def work(tx):
        return [rows()[0][0] == text for rows in [echo.later(tx, text=text) for _ in range(3)]]

    assert together(partial(db.read, work), threads=[partial(db.read, work)]) == [[True] * 3] * 2


@on_postgres
def test_a_silent_database_and_a_full_pool_are_unavailable_only_while_that_lasts(db, monkeypatch):
    monkeypatch.setattr(pool, "_WAIT_SECONDS", 0.05)
    db.answer_timeout = 0.5
    sleep = tuples(select(func.pg_sleep(2)))

    outcomes = together(*[partial(db.read, sleep.all)] * 9)

    assert {type(each) for each in outcomes} == {Unavailable}
    assert sorted("busy" in str(each) for each in outcomes) == [False] * 8 + [True]
    assert together(partial(db.write, partial(put, name="after"))) == ["after"]
