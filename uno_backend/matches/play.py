"""What players do with matches. Each function is the work of one transaction."""

from collections.abc import Callable

from uno_backend.errors import Refused, invalid
from uno_backend.game import Cancel, Create, Join, Move, Resign
from uno_backend.matches import caps
from uno_backend.matches.company import Actor
from uno_backend.matches.writing import LockedMatch, Outcome
from uno_backend.players import blocks, bots, directory
from uno_backend.store.transaction import Tx

SeatedMove = Callable[[int], Move | Resign]
"""A move that still lacks its seat."""


def create(tx: Tx, actor: Actor, command: Create) -> Outcome:
    match = LockedMatch.new(tx, command.player, command.opponent, actor)

    def act() -> None:
        if command.opponent is not None and bots.is_bot(command.opponent):
            if command.options.rated:
                raise invalid("rated", "A match against a bot cannot be rated.")
            match.apply(command)
            match.apply(Join(command.opponent))
            return
        if command.opponent is not None:
            opponent = match.players.get(command.opponent)
            if opponent is None or not directory.can_play(opponent):
                raise invalid("opponent", "There is no player with this id, or their account is closed.")
            blocks.require_none(tx, command.player, command.opponent)
        caps.require_room(tx, command.player, command.opponent)
        match.apply(command)

    return match.once(act)


def join(tx: Tx, actor: Actor, match_id: str, entropy: str = "") -> Outcome:
    match = LockedMatch.load(tx, match_id, actor)
    return match.once(lambda: take_seat(match, actor.player_id, entropy))


def take_seat(match: LockedMatch, player_id: str, entropy: str) -> None:
    match.apply(Join(player_id, entropy))
    creator = match.state.players[0]
    if not directory.can_play(match.players[creator]):
        raise Refused("match_not_open", "The account of this match's creator is closed.")
    blocks.require_none(match.tx, player_id, creator)


def cancel(tx: Tx, actor: Actor, match_id: str) -> Outcome:
    match = LockedMatch.load(tx, match_id, actor)
    return match.once(lambda: match.apply(Cancel(actor.player_id)))


def move(tx: Tx, actor: Actor, match_id: str, seated: SeatedMove, version: int | None = None) -> Outcome:
    match = LockedMatch.load(tx, match_id, actor)

    def act() -> None:
        state = match.state
        seat = state.seat_of(actor.player_id)
        if seat is None:
            raise Refused("forbidden", "You do not play in this match.")
        if version is not None and version != state.version:
            raise Refused("stale_version", f"The match is at version {state.version}, not {version}.")
        match.apply(seated(seat))

    return match.once(act)
