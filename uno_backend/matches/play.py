"""What players do with matches. Each function is the work of one transaction."""

from collections.abc import Callable

from uno_backend.errors import Refused, invalid
from uno_backend.game import Cancel, Create, Join, Move, Options, Resign
from uno_backend.matches.writing import Actor, LockedMatch, Outcome
from uno_backend.store.transaction import Tx

SeatedMove = Callable[[int], Move | Resign]
"""A move that still lacks its seat."""


def create(tx: Tx, actor: Actor, options: Options, opponent: str | None = None, entropy: str = "") -> Outcome:
    match = LockedMatch.new(tx, actor.player_id, opponent)

    def act() -> None:
        if opponent is not None and opponent not in match.players:
            raise invalid("opponent", "There is no player with this id.")
        match.apply(Create(actor.player_id, options, opponent, entropy))

    return match.once(actor, act)


def join(tx: Tx, actor: Actor, match_id: str, entropy: str = "") -> Outcome:
    match = LockedMatch.load(tx, match_id, actor.player_id)
    return match.once(actor, lambda: match.apply(Join(actor.player_id, entropy)))


def cancel(tx: Tx, actor: Actor, match_id: str) -> Outcome:
    match = LockedMatch.load(tx, match_id, actor.player_id)
    return match.once(actor, lambda: match.apply(Cancel(actor.player_id)))


def move(tx: Tx, actor: Actor, match_id: str, seated: SeatedMove, version: int | None = None) -> Outcome:
    match = LockedMatch.load(tx, match_id, actor.player_id)

    def act() -> None:
        state = match.state
        seat = state.seat_of(actor.player_id)
        if seat is None:
            raise Refused("forbidden", "You do not play in this match.")
        if version is not None and version != state.version:
            raise Refused("stale_version", f"The match is at version {state.version}, not {version}.")
        match.apply(seated(seat))

    return match.once(actor, act)
