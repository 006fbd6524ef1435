"""Starting, playing and reading one match."""

from functools import partial
from typing import Any

from uno_backend.api import render
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import matches as schemas
from uno_backend.api.threads import at_length
from uno_backend.game import Create, Draw, Options, Pass, Place, Resign
from uno_backend.game.options import may_be_rated
from uno_backend.limits import rates
from uno_backend.matches import play, reading
from uno_backend.players import bots

routes = Routes("matches")

_PLAIN_MOVES: dict[str, play.SeatedMove] = {"draw": Draw, "pass": Pass, "resign": Resign}


@routes.operation(
    "POST",
    "/v1/matches",
    body=schemas.NewMatch,
    returns=schemas.Match,
    status=201,
    auth=True,
    refusals=("blocked",),
    rates=(rates.NEW_MATCHES,),
    quick=True,
    rechecks_token=True,
)
def create_match(call: Call) -> Json:
    """Open a match, challenge a player, or play a bot."""
    body = call.body
    opponent = bots.IDS[body["bot"]] if "bot" in body else body.get("opponent")
    defaults = {"rated": False} if bots.is_bot(opponent) else {}
    command = Create(call.me, options(defaults | body), opponent, body["entropy"])
    return render.match(call.play(play.create, command).match)


@routes.operation(
    "POST",
    "/v1/matches/<match_id>/join",
    body=schemas.Entropy,
    returns=schemas.Match,
    auth=True,
    refusals=("forbidden", "blocked", "match_not_open"),
    quick=True,
    rechecks_token=True,
)
def join_match(call: Call, match_id: str) -> Json:
    """Take the second seat, which starts the match."""
    return render.match(call.play(play.join, match_id, call.body["entropy"]).match)


@routes.operation(
    "POST",
    "/v1/matches/<match_id>/cancel",
    returns=schemas.Match,
    auth=True,
    refusals=("forbidden", "match_not_open"),
)
def cancel_match(call: Call, match_id: str) -> Json:
    """Withdraw my open match, or decline a challenge."""
    return render.match(call.play(play.cancel, match_id).match)


@routes.operation(
    "POST",
    "/v1/matches/<match_id>/moves",
    body=schemas.Move,
    returns=schemas.MoveOutcome,
    auth=True,
    refusals=("forbidden", "stale_version", "not_your_turn", "match_not_active", "illegal_move"),
    quick=True,
    rechecks_token=True,
)
def make_move(call: Call, match_id: str) -> Json:
    """Place, draw, pass or resign."""
    body = call.body
    move = _PLAIN_MOVES.get(body["type"]) or partial(
        Place, die=body["die"], color=body.get("color"), uno=body.get("uno", False)
    )
    outcome = call.play(play.move, match_id, move, body.get("version"))
    return {"match": render.match(outcome.match), "events": [render.event(each) for each in outcome.records]}


@routes.operation("GET", "/v1/matches/<match_id>", query=schemas.AtQuery, returns=schemas.Match, quick=True)
def get_match(call: Call, match_id: str) -> Json:
    """The match now, or at any past event."""
    read = partial(call.db.read, partial(reading.get, match_id=match_id, at=call.query.get("at")))
    return render.match(at_length(read) if call.query else read())


def options(body: dict[str, Any]) -> Options:
    rated = body.get("rated", may_be_rated(body["turn_seconds"]))
    return Options(body["target_score"], body["turn_seconds"], rated, body["uno_call"], body["listed"])
