import time
from datetime import datetime, timedelta

from tests.support.api import start
from tests.support.databases import sql
from tests.support.server import eventually


def test_workers_end_each_match_once_and_give_back_downtime_longer_than_the_clock(serve, db):
    server = serve(workers=2)
    api = server.api
    ada, bo = api.register(), api.register()
    quick = [start(ada, bo, turn_seconds=1) for _ in range(6)]
    eventually(lambda: not sql(db, "SELECT id FROM matches WHERE status = 'active'"))
    for match in quick:
        assert [each["data"]["reason"] for each in api.events(match["id"])[match["version"] :]] == ["no_show"]

    match = start(ada, bo, turn_seconds=3)
    server.kill()
    time.sleep(3)
    server.start()
    eventually(lambda: not sql(db, "SELECT id FROM matches WHERE status = 'active'"))
    [end] = api.events(match["id"])[match["version"] :]
    [(back_at,)] = sql(db, "SELECT max(ended_at) FROM downtimes")
    ended_at = datetime.fromisoformat(end["at"])
    assert ended_at >= datetime.fromisoformat(match["deadline"]) + timedelta(seconds=3)
    assert ended_at.timestamp() * 1e6 > back_at
