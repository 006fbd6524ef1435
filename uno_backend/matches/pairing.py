"""Rematches and matchmaking. In both, the first to ask opens a match and the second takes its seat.

A named lock, taken before any match, makes two who ask at the same instant first and second.
"""

from functools import partial

from sqlalchemy import bindparam, select

from uno_backend.errors import Refused
from uno_backend.game import Cancel, Create, Options, State
from uno_backend.leaderboards import ratings
from uno_backend.leaderboards.glicko import Rating
from uno_backend.matches import clocks, play, reading
from uno_backend.matches.company import Actor
from uno_backend.matches.projection import pool_of
from uno_backend.matches.writing import LockedMatch, Outcome, Overdue, recall
from uno_backend.players import blocks, directory
from uno_backend.store import receipts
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
    if clocks.has_run_out(tx, played):
        raise Overdue(match_id, played)
    if played.result is None or played.started_at is None:
        raise Refused("match_not_over", "Only a match that was played and has ended has a rematch.")

    rematch_id = tx.scalar(_REMATCH, match_id=match_id)
    if rematch_id is None:
        return play.create(
            tx, actor, Create(me, played.options, played.players[1 - seat], entropy, rematch_of=match_id)
        )
    match = LockedMatch.load(tx, rematch_id, actor)

    def accept() -> None:
        if match.state.status == "open" and match.state.challenged == me:
            play.take_seat(match, me, entropy)

    return match.once(accept)


def find_opponent(tx: Tx, actor: Actor, options: Options, entropy: str) -> Outcome:
    """Joins the nearest waiting player's match, or else answers with the one in which the actor waits."""
    me, pool = actor.player_id, pool_of(options)
    tx.lock(f"pool {pool}")
    if actor.key and (receipt := receipts.find(tx, me, actor.key)):  # A twin holds the same lock, so it is seen.
        return recall(tx, receipt)
    waiting = _waiting_in(tx, pool)
    own = _lock_own(tx, actor, waiting)
    if own is not None and own.state.status == "active":  # Somebody who had its id joined it just now.
        return _as_it_is(own)

    if found := _lock_nearest(tx, actor, waiting):
        if own is not None:
            own.apply(Cancel(me))
            own.save(me)
        return found.once(partial(play.take_seat, found, me, entropy))
    if own is not None:
        return _as_it_is(own)
    return play.create(tx, actor, Create(me, options, entropy=entropy, matchmaking=True))


def _as_it_is(match: LockedMatch) -> Outcome:
    return match.once(lambda: None)


def _waiting_in(tx: Tx, pool: str) -> dict[str, State]:
    states = {head.id: reading.state_of(tx, head) for head in tx.all(_WAITING, pool=pool)}
    return {match_id: state for match_id, state in states.items() if not clocks.has_run_out(tx, state)}


def _lock_own(tx: Tx, actor: Actor, waiting: dict[str, State]) -> LockedMatch | None:
    """The match in which I wait, unless it was cancelled just now."""
    for match_id, state in waiting.items():
        if state.players[0] == actor.player_id:
            match = LockedMatch.load(tx, match_id, actor)
            return match if match.state.result is None else None
    return None


def _lock_nearest(tx: Tx, actor: Actor, waiting: dict[str, State]) -> LockedMatch | None:
    """The pool's lock holds off no join, cancellation, ban or block, so those are checked under the match's."""
    me = actor.player_id
    for match_id in _nearest_first(tx, me, waiting):
        match = LockedMatch.load(tx, match_id, actor)
        creator = match.players[match.state.players[0]]
        if match.state.status == "open" and directory.can_play(creator) and not blocks.between(tx, me, creator.id):
            return match
    return None


def _nearest_first(tx: Tx, me: str, waiting: dict[str, State]) -> list[str]:
    """The others' matches within reach. Of two players, the one who has waited longer sets the reach."""
    now, own = tx.now(), _rating(tx, me)
    waited = {state.players[0]: _share_waited(state, now) for state in waiting.values()}
    near = []
    for match_id, state in waiting.items():
        player = state.players[0]
        other = _rating(tx, player)
        reach = _NEAR + max(own.deviation, other.deviation) / 2 + _WIDENING * max(waited[player], waited.get(me, 0))
        distance = abs(own.rating - other.rating)
        if player != me and distance <= reach:
            near.append((distance, state.created_at, match_id))
    return [match_id for *_, match_id in sorted(near)]


def _share_waited(state: State, now: int) -> float:
    """From 0 when the match opens to 1 when it expires."""
    expiry = clocks.expiry(state)
    assert expiry is not None, "a waiting match is open"
    return max(now - state.created_at, 0) / (expiry - state.created_at)


def _rating(tx: Tx, player_id: str) -> Rating:
    return ratings.rating_at(ratings.latest(tx, player_id), tx.now())
