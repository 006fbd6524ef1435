"""Rematches and matchmaking. In both, the first to ask opens a match and the second takes its seat.

A named lock, taken before any match, makes two who ask at the same instant first and second.
"""

from sqlalchemy import bindparam, select

from uno_backend.errors import Refused
from uno_backend.game import Cancel, Create, Options, State
from uno_backend.leaderboards import ratings
from uno_backend.leaderboards.glicko import Rating
from uno_backend.matches import clocks, play, reading
from uno_backend.matches.projection import pool_of
from uno_backend.matches.writing import Actor, LockedMatch, Outcome, recall
from uno_backend.players import blocks, directory
from uno_backend.store.sql import Sql
from uno_backend.store.tables import matches, seats
from uno_backend.store.transaction import Tx

_NEAR = 200
_WIDENING = 400

_REMATCH = Sql(select(seats.c.match_id).where(seats.c.rematch_of == bindparam("match_id")).limit(1))
# Few wait at once, since any two of them who are near each other would have been paired.
_WAITING = Sql(reading.HEAD.where(matches.c.pool == bindparam("pool")).order_by(matches.c.created_at).limit(200))


def rematch(tx: Tx, actor: Actor, match_id: str, entropy: str) -> Outcome:
    me = actor.player_id
    tx.lock(f"rematch {match_id}")
    played = reading.current_state(tx, match_id)
    seat = played.seat_of(me)
    if seat is None:
        raise Refused("forbidden", "You did not play in this match.")
    if played.result is None or played.started_at is None:
        raise Refused("match_not_over", "Only a match that was played and has ended has a rematch.")

    rematch_id = tx.scalar(_REMATCH, match_id=match_id)
    if rematch_id is None:
        return play.create(
            tx, actor, Create(me, played.options, played.players[1 - seat], entropy, rematch_of=match_id)
        )
    match = LockedMatch.load(tx, rematch_id)

    def accept() -> None:
        if match.state.status == "open" and match.state.challenged == me:
            play.take_seat(match, me, entropy)

    return match.once(actor, accept)


def find_opponent(tx: Tx, actor: Actor, options: Options, entropy: str) -> Outcome:
    """Joins the nearest waiting player's match, or else answers with the one in which the actor waits."""
    me = actor.player_id
    tx.lock(f"pool {pool_of(options)}")
    if earlier := recall(tx, actor):  # A twin of this request holds the same lock, so it is seen.
        return earlier
    waiting = {head.id: reading.state_of(tx, head) for head in tx.all(_WAITING, pool=pool_of(options))}
    waiting = {match_id: state for match_id, state in waiting.items() if not clocks.has_run_out(tx, state)}
    mine = next((match_id for match_id, state in waiting.items() if state.players[0] == me), None)
    if mine is not None:
        own = LockedMatch.load(tx, mine)
        if own.state.status == "active":  # Somebody who had its id joined it just now.
            return own.once(actor, lambda: None)
        mine = mine if own.state.status == "open" else None

    for match_id in _nearest_first(tx, me, waiting):
        match = LockedMatch.load(tx, match_id, me)
        creator = match.state.players[0]
        if match.state.status == "open" and directory.can_play(match.players[creator]):
            if mine is not None:
                own.apply(Cancel(me))
                own.save(me)
            return match.once(actor, lambda: play.take_seat(match, me, entropy))  # noqa: B023
    if mine is not None:
        return own.once(actor, lambda: None)
    return play.create(tx, actor, Create(me, options, entropy=entropy, matchmaking=True))


def _nearest_first(tx: Tx, me: str, waiting: dict[str, State]) -> list[str]:
    now, own = tx.now(), _rating(tx, me)
    near = []
    for match_id, state in waiting.items():
        player = state.players[0]
        other = _rating(tx, player)
        waited = (now - state.created_at) / ((clocks.expiry(state) or now) - state.created_at)
        reach = _NEAR + max(own.deviation, other.deviation) / 2 + _WIDENING * waited
        distance = abs(own.rating - other.rating)
        if player != me and distance <= reach and not blocks.between(tx, me, player):
            near.append((distance, state.created_at, match_id))
    return [match_id for *_, match_id in sorted(near)]


def _rating(tx: Tx, player_id: str) -> Rating:
    return ratings.rating_at(ratings.latest(tx, player_id), tx.now())
