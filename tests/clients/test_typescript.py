"""`examples/play.ts`, built as its first lines say."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.clients import later
from tests.support import node
from tests.support.api import ok
from uno_backend.http.openapi import document

EXAMPLE = (Path(__file__).parents[2] / "examples" / "play.ts").read_text()
MISTAKES = {
    "type": ('"die_placed"', '"die_plaecd"'),
    "data": ("event.data.die", "event.data.winner"),
    "bot": ('"easy"', '"eazy"'),
}


def run(folder, *arguments):
    return subprocess.run([node.program(), *arguments], cwd=folder, capture_output=True, text=True, timeout=120)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The folder, and the compiler's complaints. It takes all files at once, as starting it is the slow part."""
    folder = tmp_path_factory.mktemp("app")
    generator, compiler = map(node.package_file, ("openapi-typescript/bin/cli.js", "typescript/bin/tsc"))
    (folder / "node_modules").symlink_to(node.MODULES)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "openapi.json").write_text(json.dumps(document()))
    sources = {"play.ts": EXAMPLE} | {f"wrong_{name}.ts": EXAMPLE.replace(*each) for name, each in MISTAKES.items()}
    for name, source in sources.items():
        (folder / name).write_text(source)
    generated = run(folder, generator, "openapi.json", "--output", "openapi.d.ts")
    assert generated.returncode == 0, generated.stderr
    return folder, run(folder, compiler, "--strict", "--module", "nodenext", "--skipLibCheck", *sources).stdout


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_example_compiles_and_plays_and_its_mistakes_do_not_compile(built, serve):
    folder, complaints = built
    assert set(re.findall(r"^(\S+)\.ts\(", complaints, re.M)) == {f"wrong_{name}" for name in MISTAKES}, complaints
    assert re.search(r"wrong_type.*die_plaecd.* have no overlap", complaints)

    server = serve(workers=1)
    played = run(folder, "play.js", server.url)
    assert played.returncode == 0, played.stderr
    [match] = ok(server.api.get("/v1/matches", params={"status": "finished"}))["items"]
    assert played.stdout.endswith(f"Seat {match['result']['winner']} wins by score.\n")

    answers = {
        "/v1/players": {"token": "token", "player": {"id": "me"}},
        "/v1/matches": match | {"result": None, "version": 0},
        f"/v1/matches/{match['id']}/events": later.EVENTS,
        f"/v1/matches/{match['id']}": match | {"result": later.RESULT, "version": 3},
    }
    stand_in = f"globalThis.fetch = async ({{ url }}) => Response.json({json.dumps(answers)}[new URL(url).pathname]);"
    (folder / "later.cjs").write_text(stand_in)
    played = run(folder, "--require", "./later.cjs", "play.js", server.url)
    assert played.stdout == "Seat 0 places die 4.\nSeat 1 wins by earthquake.\n", played.stderr
