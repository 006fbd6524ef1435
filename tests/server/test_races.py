"""Each test goes through several races, because a server is slow to start."""

import secrets
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import permutations

from tests.server.test_monitoring import TOKEN, scrape
from tests.support.api import greedy, ok, on_turn, start
from tests.support.server import COMMAND, environment

ROUNDS = 4


def at_once(*calls):
    ready = threading.Barrier(len(calls), timeout=30)

    def run(call):
        ready.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def the_one_success(answers, code):
    assert [each.json()["code"] for each in answers if not each.is_success] == [code] * (len(answers) - 1)
    return next(each.json() for each in answers if each.is_success)


def race_joins(api, ada, *others):
    match = ada.create()
    answers = at_once(*(partial(each.post, f"/v1/matches/{match['id']}/join") for each in others))
    assert api.match(match["id"]) == the_one_success(answers, "match_not_open")


def tap_twice_without_a_key(api, ada, bo):
    match = start(ada, bo)
    tap = partial(on_turn(match, ada, bo).try_move, match, {"type": "draw", "version": match["version"]})
    assert the_one_success(at_once(tap, tap, tap), "stale_version")["match"] == api.match(match["id"])
    resign = partial(ada.try_move, match, {"type": "resign"})
    assert the_one_success(at_once(resign, resign), "match_not_active")["match"] == api.match(match["id"])


def tap_twice_with_a_key(api, ada, bo):
    def repeat(player, path, body, status=200):
        tap = partial(player.post, path, body, secrets.token_hex(8))
        first, *others = [ok(each, status) for each in at_once(tap, tap, tap)]
        assert others == [first, first]
        return first

    path = f"/v1/matches/{repeat(ada, '/v1/matches', {}, 201)['id']}"
    match = repeat(bo, f"{path}/join", {})
    repeat(on_turn(match, ada, bo), f"{path}/moves", {"type": "draw"})
    assert repeat(bo, f"{path}/moves", {"type": "resign"})["match"] == api.match(match["id"])


def use_one_key_for_two_requests(api, ada, bo, cy):
    matches, key = [start(ada, bo), start(cy, ada)], secrets.token_hex(8)
    answers = at_once(*(partial(ada.try_move, match, {"type": "resign"}, key) for match in matches))
    the_one_success(answers, "idempotency_key_reused")
    assert sorted(api.match(match["id"])["status"] for match in matches) == ["active", "finished"]


def race_registrations(api):
    def register(name, **headers):
        return partial(api.post, "/v1/players", json={"name": name}, headers=headers)

    name = "n" + secrets.token_hex(6)
    the_one_success(at_once(register(name), register(name), register(name.upper())), "name_taken")

    repeat = register(f"{name} again", **{"Idempotency-Key": secrets.token_hex(16)})
    sessions = [ok(each, 201) for each in at_once(repeat, repeat, repeat)]
    owners = [ok(api.get("/v1/me", headers={"Authorization": f"Bearer {each['token']}"})) for each in sessions]
    assert len({owner["id"] for owner in owners}) == 1

    key = {"Idempotency-Key": secrets.token_hex(16)}
    the_one_success(at_once(register(f"{name} 1", **key), register(f"{name} 2", **key)), "idempotency_key_reused")


def play_briefly(one, other):
    match = start(one, other)
    for _ in range(4):
        if match["status"] == "active":
            match = on_turn(match, one, other).move(match, greedy(match))
    return one.resign(match) if match["status"] == "active" else match


def test_racing_requests_take_effect_once_across_workers(serve, database_url):
    server = serve(workers=3, UNO_METRICS_TOKEN=TOKEN)
    api = server.api
    ada, bo, cy = players = [api.register() for _ in range(3)]
    for _ in range(ROUNDS):
        race_joins(api, ada, bo, cy)
        tap_twice_without_a_key(api, ada, bo)
        tap_twice_with_a_key(api, ada, bo)
        use_one_key_for_two_requests(api, ada, bo, cy)
        race_registrations(api)
    assert len(api.every(f"/v1/players/{ada.id}/matches")) == 5 * ROUNDS

    crowd = at_once(*(partial(play_briefly, *pair) for pair in list(permutations(players, 2)) * 4))
    assert {match["status"] for match in crowd} == {"finished"}
    assert sum(row["wins"] for row in api.every("/v1/leaderboard", by="wins")) == len(crowd) + 3 * ROUNDS
    assert "locked" not in server.log.read_text()
    assert scrape(server)["uno_conflicts_total", "deadlock"] == 0
    verify = subprocess.run([*COMMAND, "verify"], env=environment(database_url), capture_output=True, text=True)
    assert verify.returncode == 0, verify.stdout + verify.stderr
