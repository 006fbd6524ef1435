import psutil

from tests.features.matches.test_bot_turns import bot_on_turn
from tests.support.api import greedy, ok
from tests.support.server import eventually


def play_against_bot(server, player, match):
    while match["status"] == "active":
        if match["turn"] == 0:
            match = player.move(match, greedy(match))
        else:
            assert ok(player.get(f"/v1/matches/{match['id']}/events", after=match["version"], wait=25))["items"]
            match = server.api.match(match["id"])
    return match


def test_a_reply_that_a_crash_left_owing_is_made_and_the_match_is_then_analysed(serve, api, clock):
    clock.set("2020-01-01T00:00:00Z")
    ada = api.register()
    match = bot_on_turn(ada, turn_seconds=0)  # This app has no background work.
    server = serve()
    ada.api = server.api

    match = play_against_bot(server, ada, match)
    analysis = ok(server.api.get(f"/v1/matches/{match['id']}/analysis", params={"wait": 25}))

    assert analysis["version"] == match["version"] and analysis["moves"]


def test_a_killed_thinker_is_replaced_and_none_outlives_its_server(serve):
    server = serve(workers=1)
    ada = server.api.register()

    def thinkers():
        family = psutil.Process(server.process.pid).children(recursive=True)
        return [each for each in family if each.status() != "zombie" and "uno_backend.bots.thinker" in each.cmdline()]

    assert thinkers() == []
    play_against_bot(server, ada, ada.create(bot="hard"))
    [first] = thinkers()
    first.kill()
    play_against_bot(server, ada, ada.create(bot="hard"))
    [second] = thinkers()
    server.kill()

    eventually(lambda: not second.is_running() or second.status() == "zombie")
