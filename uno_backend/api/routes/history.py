"""Lists of matches."""

from uno_backend.api import render
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import matches as schemas
from uno_backend.matches import lists
from uno_backend.players import directory
from uno_backend.store.transaction import Tx

routes = Routes("history")


@routes.operation("GET", "/v1/matches", query=schemas.MatchesQuery, returns=schemas.MatchPage)
def list_matches(call: Call) -> Json:
    """Listed matches, newest first. `status=open` is the lobby."""
    return render.page(call.db.read(lambda tx: lists.public(tx, **call.query), snapshot=True), render.match)


@routes.operation("GET", "/v1/players/<player_id>/matches", query=schemas.PlayerMatchesQuery, returns=schemas.MatchPage)
def list_player_matches(call: Call, player_id: str) -> Json:
    """A player's listed matches, newest first."""

    def work(tx: Tx) -> Json:
        directory.get(tx, player_id)
        return render.page(lists.of_player(tx, player_id, **call.query), render.match)

    return call.db.read(work, snapshot=True)


@routes.operation("GET", "/v1/me/matches", query=schemas.MyMatchesQuery, returns=schemas.MatchPage, auth=True)
def list_my_matches(call: Call) -> Json:
    """My matches, with unlisted ones and challenges to me, newest first."""
    on_turn = call.query.pop("turn", None) == "mine"
    found = call.db.read(
        lambda tx: lists.of_player(tx, call.me, **call.query, own=True, on_turn=on_turn), snapshot=True
    )
    return render.page(found, render.match)
