from dataclasses import replace

import pytest

from tests.support.api import ok, start
from uno_backend.errors import OperatorError
from uno_backend.settings import Settings

APP = "https://app.example"


@pytest.fixture
def settings(settings):
    return replace(settings, cors_origins=(APP,))


def test_every_answer_carries_the_servers_time(api, clock):
    clock.set("2027-03-01T08:30:00Z")
    for path in ("/healthz", "/v1/me", "/nowhere", "/docs"):
        assert api.get(path).headers["Server-Time"] == "2027-03-01T08:30:00.000000Z"


def test_large_answers_are_compressed_for_clients_that_take_gzip(api, ada, bo):
    path = f"/v1/matches/{start(ada, bo)['id']}/events"
    plain = api.get(path, headers={"Accept-Encoding": "gzip;q=0, br"})
    packed = api.get(path, headers={"Accept-Encoding": "br, GZIP"})

    assert (plain.headers.get("Content-Encoding"), packed.headers["Content-Encoding"]) == (None, "gzip")
    assert ok(packed) == ok(plain)
    assert int(packed.headers["Content-Length"]) < len(plain.content) / 2
    assert "Accept-Encoding" in plain.headers["Vary"]
    assert api.get(path, headers={"If-None-Match": packed.headers["ETag"]}).status_code == 304
    assert "Content-Encoding" not in api.post("/v1/players", json={"name": "😀" * 32}).headers


def test_only_listed_origins_may_call_from_a_browser(api):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    allowed = api.options("/v1/matches", headers=asking | {"Origin": APP}).headers
    assert allowed["Access-Control-Allow-Origin"] == APP
    assert "idempotency-key" in allowed["Access-Control-Allow-Headers"].lower()
    refusal = api.get("/v1/me", headers={"Origin": APP}).headers
    assert "Server-Time" in refusal["Access-Control-Expose-Headers"]

    for origin in ("https://app.example.evil.example", "https://appxexample", "null"):
        assert "Access-Control-Allow-Origin" not in api.get("/v1/matches", headers={"Origin": origin}).headers


def test_origins_are_read_as_people_write_them():
    written = {"UNO_CORS_ORIGINS": "HTTPS://App.Example:443/, capacitor://localhost *"}
    assert Settings.from_environment(written).cors_origins == (APP, "capacitor://localhost", "*")
    with pytest.raises(OperatorError, match=r"UNO_CORS_ORIGINS .* not 'app\.example'"):
        Settings.from_environment({"UNO_CORS_ORIGINS": "app.example"})
