from tests.support.api import ok, play_out, start


def test_two_people_play_a_match_and_find_it_all_again_after_a_restart(server):
    api = server.api
    ada, bo = api.register("Ada", password="correct horse"), api.register("Bo")
    opening = start(ada, bo)
    match = play_out(opening, ada, bo)
    events = api.events(match["id"])

    assert server.stop() == 0
    server.start()

    assert api.match(match["id"]) == match
    assert api.match(match["id"], at=opening["version"]) == opening
    assert api.events(match["id"]) == events
    assert ok(ada.get("/v1/me/matches"))["items"] == [match]
    leader = ok(api.get("/v1/leaderboard"))["items"][0]
    assert (leader["rank"], leader["player"]) == (1, match["players"][match["result"]["winner"]])
