from dataclasses import replace

import pytest

from tests.support.api import beat, ok, refused, start
from uno_backend.features.matches import caps


@pytest.fixture
def settings(settings, monkeypatch):
    monkeypatch.setattr(caps, "RUNNING_MATCHES", 2)
    return replace(settings, rate_limits=True)


def cap_of(answer):
    problem = refused(answer, 429, "rate_limited")
    assert answer.headers["Retry-After"] == "60"
    return problem["cap"]


def test_each_cap_on_waiting_matches_names_itself(monkeypatch, ada, bo, cy):
    for name, most in (("OPEN_MATCHES", 1), ("CHALLENGES_TO_ONE_PLAYER", 1), ("PENDING_CHALLENGES", 2)):
        monkeypatch.setattr(caps, name, most)
    ada.create(), ada.create(opponent=bo.id)
    assert cap_of(ada.post("/v1/matches")) == "open_matches"
    assert cap_of(ada.post("/v1/matches", {"opponent": bo.id})) == "challenges_to_player"
    ada.create(opponent=cy.id)
    assert cap_of(ada.post("/v1/matches", {"opponent": cy.id})) == "pending_challenges"


def test_every_way_into_a_match_is_closed_at_the_cap_until_one_ends(api, ada, bo, cy):
    played = beat(ada, cy)
    start(ada, bo)
    join = f"/v1/matches/{bo.create()['id']}/join"
    last = ok(ada.post(join, key="last"))
    rematch = f"/v1/matches/{played['id']}/rematch"
    asking_first = [ada.post(rematch), ada.post("/v1/matchmaking")]
    offered = [cy.create(), cy.create(opponent=ada.id), ok(cy.post(rematch)), ok(cy.post("/v1/matchmaking"))]

    answers = [
        *asking_first,
        *(ada.post("/v1/matches", body) for body in ({}, {"opponent": cy.id}, {"bot": "easy"})),
        *(ada.post(f"/v1/matches/{match['id']}/join") for match in offered),
        ada.post(rematch),
        ada.post("/v1/matchmaking"),
    ]

    assert {cap_of(answer) for answer in answers} == {"running_matches"}
    assert [api.match(match["id"]) for match in offered] == offered
    assert ok(ada.post(join, key="last")) == last
    ada.resign(last)
    assert ok(ada.post("/v1/matchmaking"))["status"] == "active"


def test_nobody_is_refused_for_the_creators_matches_and_those_past_the_cap_go_on(api, ada):
    waiting = [ada.create() for _ in range(caps.RUNNING_MATCHES + 2)]
    running = [api.register().join(match) for match in waiting]

    assert "have 4 running matches" in refused(ada.post("/v1/matches"), 429, "rate_limited")["detail"]
    for match in running[:3]:
        ada.resign(match)
    ada.create()
