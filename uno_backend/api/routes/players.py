"""Registering, logging in and profiles."""

from uno_backend.api import render
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import players as schemas
from uno_backend.api.schemas.fields import Paging
from uno_backend.leaderboards import ratings
from uno_backend.leaderboards.profiles import profile
from uno_backend.limits import rates
from uno_backend.matches import lists
from uno_backend.players import directory, signup
from uno_backend.store.sql import Row
from uno_backend.store.transaction import Tx

routes = Routes("players")


@routes.operation(
    "POST",
    "/v1/players",
    body=schemas.Registration,
    returns=schemas.Session,
    status=201,
    keyed=True,
    refusals=("name_taken",),
    rates=(rates.REGISTRATIONS,),
)
def register(call: Call) -> Json:
    """Register a player.

    An `Idempotency-Key` here is a secret of 32 or more random characters: a repeat with the same body gets the
    same player and a fresh token.
    """
    return _session(call, signup.register(call.db, **call.body, key=call.key))


@routes.operation(
    "POST",
    "/v1/tokens",
    body=schemas.LogIn,
    returns=schemas.Session,
    status=201,
    refusals=("unauthorized", "banned"),
    rates=(
        rates.LOG_INS,
        rates.GUESSES,
    ),
)
def log_in(call: Call) -> Json:
    """Log in, and get a token for this device."""
    return _session(call, signup.log_in(call.db, **call.body))


@routes.operation("GET", "/v1/players", query=schemas.SearchQuery, returns=schemas.PlayerRefPage)
def search_players(call: Call) -> Json:
    """The players whose names begin with `name`, an exact match first."""
    return render.page(call.db.read(lambda tx: directory.search(tx, **call.query)), render.player_ref)


@routes.operation("GET", "/v1/players/<player_id>", returns=schemas.Player)
def get_player(call: Call, player_id: str) -> Json:
    """A player's profile."""
    return render.player(call.db.read(lambda tx: profile(tx, directory.get(tx, player_id)), snapshot=True))


@routes.operation("GET", "/v1/players/<player_id>/ratings", query=Paging, returns=schemas.RatingPage)
def list_ratings(call: Call, player_id: str) -> Json:
    """A player's rating after each rated match, newest first."""

    def work(tx: Tx) -> Json:
        directory.get(tx, player_id)
        found = ratings.history(tx, player_id, call.query["limit"], call.query.get("cursor"))
        return render.page(found, rating_point)

    return call.db.read(work)


@routes.operation("GET", "/v1/players/<player_id>/versus/<opponent_id>", returns=schemas.HeadToHead)
def get_head_to_head(call: Call, player_id: str, opponent_id: str) -> Json:
    """A player's record against one opponent, over all their finished matches."""
    return call.db.read(
        lambda tx: {
            "player": render.player_ref(directory.get(tx, player_id)),
            "opponent": render.player_ref(directory.get(tx, opponent_id)),
            **lists.head_to_head(tx, player_id, opponent_id)._asdict(),
        }
    )


def own_profile(tx: Tx, player_id: str) -> Json:
    player = directory.get(tx, player_id)
    return render.player(profile(tx, player)) | {"auto_draw": bool(player.auto_draw)}


def _session(call: Call, session: signup.Session) -> Json:
    player = call.db.read(lambda tx: own_profile(tx, session.player_id), snapshot=True)
    return {"player": player, "token": session.token}


def rating_point(result: Row) -> Json:
    return {
        "at": render.time(result.at),
        "match": result.match_id if result.listed else None,
        "rating": round(result.rating),
        "rating_deviation": round(result.deviation),
        "change": result.change,
    }
