from contextlib import closing

import pytest
from sqlalchemy.exc import IntegrityError

from tests.cli.test_commands import complaint, run
from tests.support.api import Api, beat, ok, play_out, start
from tests.support.databases import dump, is_citus, sql
from uno_backend.core.services import Services
from uno_backend.http.app import create_app
from uno_backend.store.connect import connect
from uno_backend.store.schema import migrate


@pytest.fixture
def db(settings, clock):
    """Not yet distributed."""
    with closing(connect(settings, clock)) as database:
        migrate(database)
        yield database


def test_distributing_keeps_all_data_and_the_guard_on_events_or_says_what_is_missing(db, database_url):
    if not is_citus(db):
        assert "Citus" in complaint(database_url, "distribute")
        return
    with Api.of(create_app(Services(db))) as api:
        ada, bo = api.register(), api.register()
        running, _ = start(ada, bo), [beat(ada, bo) for _ in range(30)]
        before = dump(db)

        assert "matches, events" in run(database_url, "distribute", "--shards", "4").stdout
        assert "already" in run(database_url, "distribute").stdout

        assert dump(db) == before
        assert play_out(running, ada, bo)["status"] == "finished"
    on_workers = sql(db, "SELECT success, result FROM run_command_on_placements('events', 'DELETE FROM %s')")
    assert len(on_workers) == 4 and all(not done and "append-only" in said for done, said in on_workers)
    for statement in ("UPDATE events SET type = ''", "DELETE FROM events", "TRUNCATE events"):
        with pytest.raises(IntegrityError, match="append-only"):
            sql(db, statement)
    run(database_url, "verify")


def test_sync_does_not_pass_a_commit_that_has_yet_to_reach_the_match(db, ada, bo):
    match = ada.create()
    cursor = ok(ada.get("/v1/me/sync"))["next"]
    [(version, snapshot)] = sql(db, "SELECT version, snapshot FROM matches")
    joined = bo.join(match)
    sql(db, f"UPDATE matches SET version = {version}, snapshot = '{snapshot}'")

    assert ok(ada.get("/v1/me/sync", after=cursor)) == {"items": [], "next": cursor, "reset": False}

    sql(db, f"UPDATE matches SET version = {joined['version']}")
    assert ok(ada.get("/v1/me/sync", after=cursor))["items"] == [joined]
