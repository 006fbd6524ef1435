import msgspec
import pytest
from marshmallow import Schema, fields, post_dump

from tests.support.api import beat, ok, play_out, start
from uno_backend.fast.schema import FastSchema


def test_real_answers_are_the_json_that_marshmallow_gives(api, ada, bo, cy, monkeypatch):
    dumped, fast_dump = [], FastSchema.dump

    def recording(schema, source, **options):
        answer = fast_dump(schema, source, **options)
        dumped.append((schema, source, options, msgspec.json.encode(answer)))
        return answer

    monkeypatch.setattr(FastSchema, "dump", recording)
    finished = play_out(start(ada, bo), ada, bo)
    beat(ada, cy), ada.create(opponent=bo.id), ada.create(bot="easy")
    ok(ada.post(f"/v1/matches/{ada.create()['id']}/cancel"))
    ok(cy.request("DELETE", "/v1/me"), 204)
    api.events(finished["id"]), api.match(finished["id"], at=3)
    for path in ("/v1/me/matches", "/v1/me/sync", "/v1/leaderboard?by=wins", f"/v1/matches/{finished['id']}/positions"):
        assert ok(api.get(path, headers=ada.headers))["items"]

    monkeypatch.delattr(FastSchema, "dump")  # So nested schemas take marshmallow's way too.
    assert {"Match", "MoveOutcome", "Event", "MatchPage", "StandingPage"} <= {type(row[0]).__name__ for row in dumped}
    for schema, source, options, fast in dumped:
        assert msgspec.json.encode(Schema.dump(schema, source, **options)) == fast


def test_a_schema_with_dump_hooks_is_refused():
    class Hooked(FastSchema):
        real = fields.Integer()

        @post_dump
        def _wrap(self, data, **_):
            return {"number": data}

    with pytest.raises(TypeError, match="ordinary Schema"):
        Hooked().dump(1)


def test_a_field_that_needs_the_whole_object_is_refused():
    class Computed(FastSchema):
        real = fields.Function(lambda number: number * 2)

    with pytest.raises(TypeError, match="ordinary Schema"):
        Computed().dump(1)
