import random
from concurrent.futures import ThreadPoolExecutor

from tests.support.api import greedy, ok, on_turn, play_out, refused, start


class Phone:
    """Knows only what sync has told it."""

    def __init__(self, player):
        self.player, self.cursor, self.matches = player, "", {}

    def sync(self, **query):
        page = ok(self.player.get("/v1/me/sync", after=self.cursor, **query))
        self.cursor = page["next"]
        self.matches |= {match["id"]: match for match in page["items"]}
        return [match["id"] for match in page["items"]]


def test_sync_gives_each_change_once_oldest_first(api, clock, ada, bo, cy):
    phone = Phone(ada)
    assert phone.sync() == []
    running, challenge, hidden = start(ada, bo), cy.create(opponent=ada.id), ada.create(listed=False)
    start(bo, cy)

    assert phone.sync(limit=2) == [running["id"], challenge["id"]]
    assert phone.sync(limit=2) == [hidden["id"]]
    assert phone.sync() == []

    clock.advance(-3600)  # Even if the clock goes back.
    ok(cy.post(f"/v1/matches/{challenge['id']}/cancel"))
    moved = on_turn(running, ada, bo).move(running, greedy(running))
    assert phone.sync() == [challenge["id"], running["id"]]
    assert phone.matches[running["id"]] == moved


def test_a_cursor_of_another_account_or_list_is_refused(ada, bo):
    ada.create(), ada.create()
    for cursor in (ok(bo.get("/v1/me/sync"))["next"], ok(ada.get("/v1/me/matches", limit=1))["next"], "x"):
        assert "after" in refused(ada.get("/v1/me/sync", after=cursor), 422, "invalid_request")["errors"]


def test_a_phone_misses_nothing_whatever_order_writers_commit_in(server):
    ada = server.api.register()
    opponents = [server.api.register() for _ in range(6)]
    phone = Phone(ada)

    with ThreadPoolExecutor(len(opponents)) as pool:
        playing = [pool.submit(lambda other: play_out(start(other, ada), other, ada), each) for each in opponents]
        while not all(each.done() for each in playing):
            phone.sync(limit=random.randint(1, 3), wait=1)
    while phone.sync():
        pass

    assert phone.matches == {each.result()["id"]: each.result() for each in playing}
