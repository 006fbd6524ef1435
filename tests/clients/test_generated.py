import subprocess
import sys
from importlib import import_module

import pytest

from tests.clients import later
from tests.support.api import ok

PACKAGE = "generated_uno_client"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_client_generated_from_the_openapi_document_plays_a_match_and_reads_later_answers(
    serve, tmp_path, monkeypatch
):
    server = serve(workers=1)
    (tmp_path / "openapi.json").write_bytes(server.api.get("/openapi.json").content)
    (tmp_path / "config.yml").write_text("post_hooks: []\n")  # The hooks only format the code.
    options = f"--path openapi.json --config config.yml --meta none --output-path {PACKAGE} --fail-on-warning"
    command = [sys.executable, "-m", "openapi_python_client", "generate", *options.split()]
    generated = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert generated.returncode == 0, generated.stdout + generated.stderr

    monkeypatch.syspath_prepend(tmp_path)
    package, models = import_module(PACKAGE), import_module(f"{PACKAGE}.models")

    def call(operation, client, *ids, **arguments):
        [module] = tmp_path.glob(f"{PACKAGE}/api/*/{operation}.py")
        return import_module(f"{PACKAGE}.api.{module.parent.name}.{operation}").sync(*ids, client=client, **arguments)

    direct = {"base_url": server.url, "raise_on_unexpected_status": True, "httpx_args": {"trust_env": False}}
    with package.Client(**direct) as anyone:
        tokens = [call("register", anyone, body=models.Registration(name=name)).token for name in ("Ada", "Bo")]
    with (
        package.AuthenticatedClient(token=tokens[0], **direct) as ada,
        package.AuthenticatedClient(token=tokens[1], **direct) as bo,
    ):
        match = call("create_match", ada, body=models.NewMatch(turn_seconds=600))
        assert [each.id for each in call("list_matches", bo).items] == [match.id]
        match = call("join_match", bo, match.id, body=models.Entropy())
        problem = call("make_move", (bo, ada)[match.turn], match.id, body=models.Move(models.MoveType.DRAW))
        assert problem.code == "not_your_turn"

        while match.result is None:
            move = models.Move.from_dict(match.legal_moves[0].to_dict() | {"version": match.version})
            key = f"move-{match.version}"
            match = call("make_move", (ada, bo)[match.turn], match.id, body=move, idempotency_key=key).match

        assert match.result.to_dict() == ok(server.api.get(f"/v1/matches/{match.id}"))["result"]
        assert call("get_match", bo, match.id) == match
        assert call("list_events", bo, match.id, after=match.version - 1).items[0].type_ == "match_ended"
        assert call("get_leaderboard", bo).items[0].player == match.players[match.result.winner]
        events = call("list_events", bo, match.id, limit=200).items
        assert not any(isinstance(event, models.UnknownEvent) for event in events)
        assert events[0].data.options.turn_seconds == 600
        assert match.result.reason is models.EndReason.SCORE

    unknown, placed, ended = models.EventPage.from_dict(later.EVENTS).items
    assert (unknown.seq, unknown.type_, unknown.data["strength"]) == (1, "table_shaken", 3)
    assert (placed.data.die, ended.data.reason) == (4, "earthquake")
    assert models.Match.from_dict(match.to_dict() | {"result": later.RESULT}).result.reason == "earthquake"
    problem = models.Problem.from_dict(later.PROBLEM)
    assert (problem.code, problem.cap) == ("too_shaky", "tremors")
