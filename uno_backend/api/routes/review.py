"""Looking a match over: positions, analysis, hints and the match file."""

import threading
from collections import Counter

from flask import Response

from uno_backend.api import render, waiting
from uno_backend.api.call import Call
from uno_backend.api.render import Json
from uno_backend.api.replies import Reply, encode
from uno_backend.api.routing import Routes
from uno_backend.api.schemas import review as schemas
from uno_backend.api.schemas.following import EventsQuery
from uno_backend.api.schemas.matches import AtQuery
from uno_backend.bots.notes import ENGINE, Notes
from uno_backend.errors import Refused
from uno_backend.game import State
from uno_backend.limits import rates
from uno_backend.matches import analyses, match_file, reading, replay
from uno_backend.store.transaction import Tx

routes = Routes("review")

_LONG_ANALYSIS = 300  # Events, or some six rounds.
_HINTS_AT_ONCE = threading.BoundedSemaphore(4)  # Each holds a thread while it waits for the thinker.


@routes.operation("GET", "/v1/matches/<match_id>/positions", query=EventsQuery, returns=schemas.PositionPage)
def list_positions(call: Call, match_id: str) -> Json:
    """The position after each move, with that move's events, oldest first.

    Creating, joining and ending the match are moves too. `after` and `wait` work as they do for events.
    """
    after = call.query["after"]
    found = call.db.read(lambda tx: replay.positions(tx, match_id, after, call.query["limit"]))
    if not (found.items or found.is_over):
        waiting.ask(call, match_id, after, call.query["wait"])
    return {
        "items": [_position(each) for each in found.items],
        "next": found.items[-1].state.version if found.has_more else None,
    }


@routes.operation(
    "GET",
    "/v1/matches/<match_id>/analysis",
    query=schemas.AnalysisQuery,
    returns=schemas.Analysis,
    pending=schemas.PendingAnalysis,
    refusals=("match_not_over",),
)
def get_analysis(call: Call, match_id: str) -> Json | Response:
    """What each move cost, and how lucky each roll was. Not while a rated match runs.

    The first request starts the work. If that takes longer than `wait`, the answer is a 202: ask again.
    """
    found = call.db.read(lambda tx: analyses.progress(tx, match_id), snapshot=True)
    head = {"match": match_id, "version": found.version}
    if notes := found.notes:
        players = [_totals(notes, seat) for seat in (0, 1)]
        return head | {"engine": ENGINE, "moves": notes.moves, "rolls": notes.rolls, "players": players}
    if not found.is_queued:
        call.count(rates.LONG_ANALYSES if found.version - found.analysed > _LONG_ANALYSIS else rates.ANALYSES)
        call.db.write(lambda tx: analyses.ask_for(tx, match_id))
    waiting.ask(call, match_id, found.version, call.query["wait"])
    return Reply(encode(head | {"analysed": found.analysed}), 202, pairs=[("Retry-After", "1")])


@routes.operation(
    "GET",
    "/v1/matches/<match_id>/hint",
    query=AtQuery,
    returns=schemas.Hint,
    refusals=("match_not_over", "match_not_active"),
    rates=(rates.HINTS,),
)
def get_hint(call: Call, match_id: str) -> Json:
    """The legal moves with their chances of winning, best first. Not while a rated match runs."""

    def work(tx: Tx) -> State:
        analyses.require_allowed(reading.current_state(tx, match_id))
        match = reading.get(tx, match_id, call.query.get("at"))
        if match.state.turn is None or match.mid_move:
            raise Refused("match_not_active", "In this position nobody has a move to make.")
        return match.state

    state = call.db.read(work)
    if not _HINTS_AT_ONCE.acquire(blocking=False):
        raise Refused("rate_limited", "The server is busy with other hints.", retry_after=1)
    try:
        return {"version": state.version, "seat": state.turn, "moves": call.services.thinker.candidates(state)}
    finally:
        _HINTS_AT_ONCE.release()


@routes.operation("GET", "/v1/matches/<match_id>/export", returns=schemas.MatchFile, refusals=("match_not_over",))
def export_match(call: Call, match_id: str) -> Response:
    """A match that is over, as one file. `uno-backend verify FILE` checks it without a server."""
    match, records = call.db.read(lambda tx: replay.whole_match(tx, match_id))
    document = {
        "format": match_file.FORMAT,
        "format_version": match_file.FORMAT_VERSION,
        "match": render.match(match),
        "events": [render.event(each) for each in records],
    }
    return Reply(encode(document), pairs=[("Content-Disposition", f'attachment; filename="match-{match.id}.json"')])


def _position(position: replay.Position) -> Json:
    return render.position(position.state) | {"events": [render.event(each) for each in position.records]}


def _totals(notes: Notes, seat: int) -> Json:
    moves = [note for note in notes.moves if note.seat == seat]
    judged = Counter(note.judgement for note in moves)
    return {
        "luck": round(sum(note.luck for note in notes.rolls if note.seat == seat), 6),
        "error": round(sum(note.cost for note in moves), 6),
        "inaccuracies": judged["inaccuracy"],
        "mistakes": judged["mistake"],
        "blunders": judged["blunder"],
    }
