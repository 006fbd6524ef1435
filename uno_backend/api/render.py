"""From the program's values to the API's. Plain dicts: dumping a match through its schema costs a whole move."""

from collections.abc import Callable
from typing import Any, TypeVar

from uno_backend.game import Draw, Move, Place, Record, State, legal_moves
from uno_backend.leaderboards.profiles import PROVISIONAL_DEVIATION, Profile
from uno_backend.matches import clocks
from uno_backend.matches.reading import Match
from uno_backend.players import bots
from uno_backend.players.directory import Player
from uno_backend.store.pages import Page
from uno_backend.times import rfc3339

T = TypeVar("T")
Json = dict[str, Any]


def page(found: Page[T], item: Callable[[T], Json]) -> Json:
    return {"items": [item(each) for each in found.items], "next": found.next}


def time(at: int | None) -> str | None:
    return None if at is None else rfc3339(at)


def player_ref(player: Player) -> Json:
    return {"id": player.id, "name": player.name, "bot": bots.is_bot(player.id)}


def player(profile: Profile) -> Json:
    return player_ref(profile.player) | {
        "guest": profile.player.password_hash is None and not bots.is_bot(profile.player.id),
        "created_at": rfc3339(profile.player.created_at),
        "rating": round(profile.rating.rating),
        "rating_deviation": round(profile.rating.deviation),
        "provisional": profile.rating.deviation > PROVISIONAL_DEVIATION,
        "record": {"played": profile.played, "wins": profile.wins, "losses": profile.losses},
        "streak": profile.streak,
    }


def position(state: State) -> Json:
    has_two = state.players[1] is not None
    return {
        "version": state.version,
        "status": state.status,
        "scores": state.scores if has_two else (0, None),
        "round": state.round,
        "turn": state.turn,
        "has_drawn": state.has_drawn,
        "hands": state.hands if has_two else ((), None),
        "line": state.line,
        "color": state.color,
        "result": state.result,
    }


def match(match: Match) -> Json:
    state, players = match.state, match.players
    creator, joiner = state.players
    changes = [match.rating_changes.get((match.id, player_id or "")) for player_id in state.players]
    return {
        "id": match.id,
        **position(state),
        "options": state.options,
        "players": (player_ref(players[creator]), player_ref(players[joiner]) if joiner else None),
        "challenged": player_ref(players[state.challenged]) if state.challenged else None,
        "deadline": time(match.deadline),
        "legal_moves": () if match.mid_move else [move(each) for each in legal_moves(state)],
        "commitment": state.commitment,
        "seed": state.seed,
        "rating_changes": None if None in changes else changes,
        "rematch_of": state.rematch_of,
        "matchmaking": state.matchmaking,
        "expires_at": time(clocks.expiry(state)),
        "created_at": rfc3339(state.created_at),
        "started_at": time(state.started_at),
        "ended_at": time(state.ended_at),
    }


def move(move: Move) -> Json:
    if not isinstance(move, Place):
        return {"type": "draw" if isinstance(move, Draw) else "pass"}
    if move.color is None:
        return {"type": "place", "die": move.die}
    return {"type": "place", "die": move.die, "color": move.color}


def event(record: Record) -> Json:
    return {"seq": record.seq, "type": record.event.type, "at": rfc3339(record.at), "data": record.event}
