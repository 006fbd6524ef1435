"""The leaderboards."""

from functools import partial

from uno_backend.api import render
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.replies import Reply, encode
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import leaderboards as schemas
from uno_backend.leaderboards import boards, periods
from uno_backend.store import board_changes
from uno_backend.store.transaction import Tx
from uno_backend.times import to_datetime

routes = Routes("leaderboards")


@routes.operation(
    "GET",
    "/v1/leaderboard",
    query=schemas.BoardQuery,
    returns=schemas.StandingPage,
    refusals=("not_found", "not_ranked"),
    quick=True,
)
def get_leaderboard(call: Call) -> Reply:
    """The players of finished, rated matches, best first."""
    query = call.query
    day = query.get("date") or to_datetime(call.db.now()).date()
    board = boards.Board(query["by"], periods.key(query["period"], day))
    wanted = (board, query["limit"], query.get("cursor"), query.get("around"))

    # Most readers want the same few pages. One is kept until any board changes, which is looked up every time.
    page = call.services.board_pages.get(wanted)
    if page is None or page[0] != call.db.read(board_changes.total):
        page = call.db.read(partial(_page, *wanted), snapshot=True)
    call.services.board_pages.put(wanted, page)
    return Reply(page[1])


def _page(board: boards.Board, limit: int, cursor: str | None, around: str | None, tx: Tx) -> tuple[int, bytes]:
    if around is not None and cursor is None:
        found = boards.page_around(tx, board, limit, around)
    else:
        found = boards.page(tx, board, limit, cursor)
    return board_changes.total(tx), encode(render.page(found, _standing))


def _standing(entry: boards.Entry) -> Json:
    rank, (player_id, name, value, played, wins, losses) = entry
    player = {"id": player_id, "name": name, "bot": False}
    return {"rank": rank, "player": player, "value": value, "played": played, "wins": wins, "losses": losses}
