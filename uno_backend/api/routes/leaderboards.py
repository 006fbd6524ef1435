"""The leaderboards."""

from uno_backend.api import render
from uno_backend.api.render import Json
from uno_backend.api.routing import Call, Routes
from uno_backend.api.schemas import leaderboards as schemas
from uno_backend.leaderboards import boards, periods
from uno_backend.players import directory
from uno_backend.store.transaction import Tx
from uno_backend.times import to_datetime

routes = Routes("leaderboards")


@routes.operation(
    "GET",
    "/v1/leaderboard",
    query=schemas.BoardQuery,
    returns=schemas.StandingPage,
    refusals=("not_found", "not_ranked"),
)
def get_leaderboard(call: Call) -> Json:
    """The players of finished, rated matches, best first."""
    query = call.query
    day = query.get("date") or to_datetime(call.db.now()).date()
    board = boards.Board(query["by"], periods.key(query["period"], day))

    def work(tx: Tx) -> Json:
        if "around" in query and "cursor" not in query:
            found = boards.page_around(tx, board, query["limit"], query["around"])
        else:
            found = boards.page(tx, board, query["limit"], query.get("cursor"))
        players = directory.find(tx, [entry.standing.player_id for entry in found.items])
        return render.page(found, lambda entry: _standing(entry, players[entry.standing.player_id]))

    return call.db.read(work, snapshot=True)


def _standing(entry: boards.Entry, player: directory.Player) -> Json:
    row = entry.standing
    return {
        "rank": entry.rank,
        "player": render.player_ref(player),
        "value": row.value,
        "played": row.played,
        "wins": row.wins,
        "losses": row.losses,
    }
