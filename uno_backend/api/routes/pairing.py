"""Rematches and matchmaking."""

from uno_backend.api import render
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.routes.matches import options
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import matches as schemas
from uno_backend.limits import rates
from uno_backend.matches import pairing

routes = Routes("pairing")


@routes.operation(
    "POST",
    "/v1/matches/<match_id>/rematch",
    body=schemas.Entropy,
    returns=schemas.Match,
    auth=True,
    refusals=("forbidden", "blocked", "match_not_over", "match_not_open"),
    rates=(rates.NEW_MATCHES,),
)
def ask_for_rematch(call: Call, match_id: str) -> Json:
    """Ask for the one rematch of this match, which starts when both have asked.

    Until then it is a challenge, which the other player can also join or decline.
    """
    return render.match(call.play(pairing.rematch, match_id, call.body["entropy"]).match)


@routes.operation(
    "POST",
    "/v1/matchmaking",
    body=schemas.ChosenOptions,
    returns=schemas.Match,
    auth=True,
    refusals=("blocked", "match_not_open"),
    rates=(rates.NEW_MATCHES,),
)
def find_opponent(call: Call) -> Json:
    """Pair me with a waiting player of the same options and a near rating, or let me wait.

    The match is `active` if I was paired, and `open` if I wait in it. Cancel it to stop waiting. Asking again opens no
    second match, but tries those who have waited long enough to accept a wider gap in rating.
    """
    return render.match(call.play(pairing.find_opponent, options(call.body), call.body["entropy"]).match)
