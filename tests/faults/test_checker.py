"""What no missing guard in `test_run.py` brings about, made by changing a sound history."""

import pytest

from tests.faults.checker import Stored, check
from tests.faults.history import Attempt, History, Request
from tests.support.api import ok, on_turn

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def played(api, ada, bo):
    """A match that is created, joined and resigned."""
    history = History()

    def send(kind, player, path, body, match=None, expected=200):
        answer = ok(player.post(path, body), expected)
        request = Request(kind, "POST", path, body, None, {"id": player.id}, match, expected)
        request.attempts.append(Attempt(0, 0, expected, answer))
        history.requests.append(request)
        return answer

    match = send("create", ada, "/v1/matches", {"rated": False}, expected=201)
    match = send("join", bo, f"/v1/matches/{match['id']}/join", {}, match)
    match = send("move", on_turn(match, ada, bo), f"/v1/matches/{match['id']}/moves", {"type": "resign"}, match)[
        "match"
    ]
    stored = Stored({match["id"]: match}, {match["id"]: api.events(match["id"])}, {}, {})
    assert list(check(history, stored)) == []
    return history, stored


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (lambda requests: requests.pop(), "stored but not sent"),
        (lambda requests: requests.pop(0), "stored but not sent"),
        (lambda requests: requests[-1].body.update(type="pass"), "stored but not sent"),
        (lambda requests: requests.append(requests[-1]), "two answers for one move"),
        (lambda requests: requests[-1].attempts.clear(), "never answered"),
        (lambda requests: requests[-1].attempts.append(Attempt(0, 0, 409)), "repeat answered differently"),
        (lambda requests: requests[-1].attempts.append(Attempt(0, 0, 500)), "server error"),
        (lambda requests: requests[-1].attempts.append(Attempt(0, 0, 503)), "503 without Retry-After"),
        (lambda requests: setattr(requests[-1], "expected", 409), "wrong answer"),
    ],
)
def test_a_changed_history_is_found_out(played, change, kind):
    history, stored = played
    change(history.requests)
    assert {finding.kind for finding in check(history, stored)} == {kind}
