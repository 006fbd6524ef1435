"""The one way in which a match changes: lock, load, decide, append, project.

Locks are always taken in the same order: the match, its players by id, the heartbeat, the leaderboards' tallies
and their count of changes.
"""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from uno_backend.errors import Refused
from uno_backend.game import Command, Draw, Move, Record, State, decide, fold
from uno_backend.game.chance import SEED_BYTES
from uno_backend.leaderboards import ratings, standings
from uno_backend.matches import clocks, reading
from uno_backend.matches.company import Actor, Company
from uno_backend.matches.projection import participants, project
from uno_backend.matches.reading import Match
from uno_backend.notify import notices
from uno_backend.players import bots, directory
from uno_backend.recent import Recent
from uno_backend.store import event_log, receipts
from uno_backend.store.ids import new_id
from uno_backend.store.sql import Row, Sql, delete_from, insert_into
from uno_backend.store.tables import matches, seeds
from uno_backend.store.transaction import Chore, Tx

_SEED = select(seeds.c.seed).where(seeds.c.match_id == bindparam("match_id")).scalar_subquery().label("seed")
_LOCK = Sql(
    reading.HEAD.add_columns(matches.c.wake_at, _SEED).where(matches.c.id == bindparam("match_id")).with_for_update()
)
SET_WAKE = Sql(update(matches).where(matches.c.id == bindparam("match_id")).values(wake_at=bindparam("wake_at")))

# Who plays in the matches that this process moved lately. With that, a move's locks need one round trip, not two.
_PLAYERS_OF: Recent[str, list[str]] = Recent(10_000)


class Outcome(NamedTuple):
    match: Match
    records: list[Record]


class Overdue(Refused):
    """Time ran out before the request came, and the match has yet to be ended."""

    def __init__(self, match_id: str, state: State) -> None:
        super().__init__("match_not_open" if state.status == "open" else "match_not_active", "Time has run out.")
        self.match_id = match_id


class LockedMatch:
    """A match and its players, locked until the transaction ends. `apply` commands to it, then `save` it."""

    def __init__(self, tx: Tx, match_id: str, state: State | None, seed: bytes, company: Company) -> None:
        self.tx = tx
        self.id = match_id
        self.wake_at: int | None = None
        self._company = company
        self._stored = self._state = state
        self._seed = seed
        self._records: list[Record] = []

    @classmethod
    def new(cls, tx: Tx, creator: str, opponent: str | None = None, actor: Actor | None = None) -> "LockedMatch":
        company = Company(tx, [creator, opponent or creator], actor)
        return cls(tx, new_id(), None, secrets.token_bytes(SEED_BYTES), company)

    @classmethod
    def load(cls, tx: Tx, match_id: str, actor: Actor | None = None) -> "LockedMatch":
        heads = tx.ask(_LOCK, match_id=match_id)
        expected = _PLAYERS_OF.get(match_id)
        company = Company(tx, expected, actor) if expected else None
        head = next(iter(heads()), None)
        if head is None:
            raise reading.no_such_match()
        state = reading.state_of(tx, head)
        if company is None or expected != participants(state):
            company = Company(tx, participants(state), actor)
        match = cls(tx, match_id, state, bytes.fromhex(state.seed or head.seed), company)
        match.wake_at = head.wake_at
        return match

    @property
    def players(self) -> dict[str, directory.Player]:
        return self._company.players

    @property
    def state(self) -> State:
        assert self._state is not None, "the first command of a new match is Create"
        return self._state

    def apply(self, command: Command) -> None:
        self._append(command)
        self.play_forced_draws()

    def play_forced_draws(self) -> None:
        """For as long as the player on turn can only draw, and has asked to have that done."""
        while (seat := self.state.turn) is not None:
            state = self.state
            if not self.players[state.player_on_turn or ""].auto_draw or state.has_drawn or state.fitting(seat):
                return
            self._append(Draw(seat, auto=True))

    def wake(self, at: int | None) -> None:
        """Has the timers look at this match at `at`."""
        self.tx.run(SET_WAKE, match_id=self.id, wake_at=at)
        self.wake_at = at

    def save(self, actor_id: str | None = None) -> Outcome:
        tx, state = self.tx, self.state
        changes: ratings.Changes = {}
        if self._records:
            self._store(actor_id)
            self._follow_up()
        if ratings.counts(state) and self._records:
            changes = standings.count_match(tx, self.id, state, self.players)
        elif ratings.counts(state):
            changes = ratings.changes(tx, [self.id])
        [deadline] = clocks.deadlines(tx, [state], as_then=bool(self._records))
        return Outcome(Match(self.id, state, self.players, changes, deadline), self._records)

    def once(self, act: Callable[[], None]) -> Outcome:
        """Runs `act` and saves, unless the actor's key shows that this was done before: then answers as then."""
        actor = self._company.actor
        assert actor is not None
        if receipt := self._company.admit():
            return recall(self.tx, receipt)
        if self._state is not None:
            clocks.record_outage(self.tx, self._state)
            if clocks.has_run_out(self.tx, self._state):
                raise Overdue(self.id, self._state)
        act()
        outcome = self.save(actor.player_id)
        if actor.key is not None:
            version = self.state.version
            receipts.keep(self.tx, actor.player_id, actor.key, self.id, version - len(self._records), version)
        return outcome

    def _append(self, command: Command) -> None:
        events = decide(self._state, command, self._seed)
        at = self._company.stamp(after=self._state.changed_at if self._state else 0)
        first = self._state.version + 1 if self._state else 1
        records = [Record(seq, at, event) for seq, event in enumerate(events, first)]
        self._state = fold(records, self._state)
        self._records += records
        self.tx.moves += isinstance(command, Move)

    def _store(self, actor_id: str | None) -> None:
        tx, state = self.tx, self.state
        event_log.append(tx, self.id, self._records)
        if state.result is not None:
            tx.run(delete_from(seeds, "match_id"), match_id=self.id)
        elif self._stored is None:
            tx.run(insert_into(seeds), match_id=self.id, seed=self._seed.hex())
        notices.announce(tx, self.id, self._stored, state, actor_id)
        project(tx, self.id, self._stored, state)

    def _follow_up(self) -> None:
        """Sees to it that the timers, the waiters and a bot on turn hear of the change."""
        state = self.state
        due = clocks.first_due(state)
        # With a new status, `project` has set the timer anew.
        if self._stored and state.status == self._stored.status and due and due < (self.wake_at or due + 1):
            self.wake(due)
        self.tx.topics += [self.id, *participants(state)]
        if bots.is_bot(state.player_on_turn):
            self.tx.chores.append(Chore("bot", self.id))
        if state.status == "active":  # Before that they can change, and a wrong guess locks out of order.
            _PLAYERS_OF.put(self.id, participants(state))


def recall(tx: Tx, receipt: Row) -> Outcome:
    """The outcome that a key already had."""
    match = reading.get(tx, receipt.match_id, at=receipt.version_after, as_then=True)
    return Outcome(match, event_log.read(tx, match.id, receipt.version_before, receipt.version_after))
