"""Loading a match: now, or as its first events leave it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import bindparam, select

from uno_backend.errors import Refused, invalid
from uno_backend.game import Record, State, fold
from uno_backend.leaderboards import ratings
from uno_backend.matches import clocks
from uno_backend.matches.projection import participants
from uno_backend.players import directory
from uno_backend.store import event_log, snapshots
from uno_backend.store.sql import Row, Sql, among
from uno_backend.store.tables import matches
from uno_backend.store.transaction import Tx

HEAD = select(matches.c.id, matches.c.version, matches.c.snapshot)
_ONE = Sql(HEAD.where(matches.c.id == bindparam("match_id")))
_MANY = Sql(HEAD.where(among(matches.c.id, "ids")))


@dataclass(frozen=True, slots=True)
class Match:
    """A state with all else that an answer shows."""

    id: str
    state: State
    players: Mapping[str, directory.Player]
    rating_changes: Mapping[tuple[str, str], int]
    deadline: int | None
    mid_move: bool = False


class Events(NamedTuple):
    records: list[Record]
    has_more: bool
    is_over: bool


def no_such_match() -> Refused:
    return Refused("not_found", "There is no match with this id.")


def state_of(tx: Tx, head: Row) -> State:
    """The state that a row of `HEAD` stands for: its snapshot if that is sound, else the fold."""
    state = snapshots.load(head.snapshot)
    if state is not None and state.version == head.version:
        return state
    return fold(event_log.read(tx, head.id, until=head.version))


def current_state(tx: Tx, match_id: str) -> State:
    return state_of(tx, _head(tx, match_id))


def get(tx: Tx, match_id: str, at: int | None = None, as_then: bool = False) -> Match:
    """A past position has the deadline that it had then; with `as_then`, so has the present one."""
    head = _head(tx, match_id)
    if at is None or at == head.version:
        return describe(tx, {match_id: state_of(tx, head)}, as_then)[0]
    if at > head.version:
        raise invalid("at", f"Must be from 1 to {head.version}, the match's version.")
    *records, following = event_log.read(tx, match_id, until=at + 1)
    return describe(tx, {match_id: fold(records)}, as_then=True, mid_move=following.at == records[-1].at)[0]


def get_many(tx: Tx, ids: Iterable[str]) -> list[Match]:
    wanted = list(ids)
    if not wanted:
        return []
    heads = {head.id: head for head in tx.all(_MANY, ids=wanted)}
    return describe(tx, {match_id: state_of(tx, heads[match_id]) for match_id in wanted if match_id in heads})


def describe(tx: Tx, states: Mapping[str, State], as_then: bool = False, mid_move: bool = False) -> list[Match]:
    players = directory.ask(tx, {player for state in states.values() for player in participants(state)})
    changes = ratings.changes(tx, [match_id for match_id, state in states.items() if ratings.counts(state)])
    deadlines = clocks.deadlines(tx, list(states.values()), as_then)
    found = players()
    return [
        Match(match_id, state, found, changes, deadline, mid_move)
        for (match_id, state), deadline in zip(states.items(), deadlines, strict=True)
    ]


def events(tx: Tx, match_id: str, after: int, limit: int) -> Events:
    state = current_state(tx, match_id)
    until = min(after + limit, state.version)
    records = event_log.read(tx, match_id, after, until) if after < until else []
    return Events(records, has_more=until < state.version, is_over=state.result is not None)


def _head(tx: Tx, match_id: str) -> Row:
    head = tx.first(_ONE, match_id=match_id)
    if head is None:
        raise no_such_match()
    return head
