"""The one way in which a match changes: lock, load, decide, append, project.

Locks are always taken in the same order: the match, its players by id, the heartbeat, the leaderboards' tallies.
"""

import secrets
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from uno_backend.errors import Refused
from uno_backend.game import Command, Draw, Record, State, decide, fold
from uno_backend.game.chance import SEED_BYTES
from uno_backend.leaderboards import ratings
from uno_backend.matches import clocks, reading, sync
from uno_backend.matches.projection import participants, project
from uno_backend.matches.reading import Match
from uno_backend.notify import notices
from uno_backend.players import bots, directory
from uno_backend.store import event_log, receipts
from uno_backend.store.ids import new_id
from uno_backend.store.sql import Sql, delete_from, insert_into
from uno_backend.store.tables import matches, seeds
from uno_backend.store.transaction import Chore, Rows, Tx

_SEED = select(seeds.c.seed).where(seeds.c.match_id == bindparam("match_id")).scalar_subquery().label("seed")
_LOCK = Sql(
    reading.HEAD.add_columns(matches.c.wake_at, _SEED).where(matches.c.id == bindparam("match_id")).with_for_update()
)
SET_WAKE = Sql(update(matches).where(matches.c.id == bindparam("match_id")).values(wake_at=bindparam("wake_at")))
_LAST_STAMPS = Sql(select(sync.last_stamp(bindparam("one")), sync.last_stamp(bindparam("other"))))


class Actor(NamedTuple):
    """Who asks, and under which idempotency key."""

    player_id: str
    key: receipts.Key | None = None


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

    def __init__(self, tx: Tx, match_id: str, state: State | None, seed: bytes, player_ids: list[str]) -> None:
        self.tx = tx
        self.id = match_id
        self._people = list({each for each in player_ids if not bots.is_bot(each)})
        self._players = directory.ask(tx, player_ids, lock=True)
        self._last_stamps: Rows | None = None
        self.wake_at: int | None = None
        self._stored = self._state = state
        self._seed = seed
        self._records: list[Record] = []

    @classmethod
    def new(cls, tx: Tx, creator: str, opponent: str | None = None) -> "LockedMatch":
        return cls(tx, new_id(), None, secrets.token_bytes(SEED_BYTES), [creator, opponent or creator])

    @classmethod
    def load(cls, tx: Tx, match_id: str, joiner: str | None = None) -> "LockedMatch":
        head = tx.first(_LOCK, match_id=match_id)
        if head is None:
            raise reading.no_such_match()
        state = reading.state_of(tx, head)
        seed = bytes.fromhex(state.seed or head.seed)
        match = cls(tx, match_id, state, seed, [*participants(state), *filter(None, [joiner])])
        match.wake_at = head.wake_at
        return match

    @cached_property
    def players(self) -> dict[str, directory.Player]:
        return self._players()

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

    def _append(self, command: Command) -> None:
        events = decide(self._state, command, self._seed)
        at = self._stamp()
        first = self._state.version + 1 if self._state else 1
        records = [Record(seq, at, event) for seq, event in enumerate(events, first)]
        self._state = fold(records, self._state)
        self._records += records

    def save(self, actor_id: str | None = None) -> Outcome:
        tx, state = self.tx, self.state
        if self._records:
            event_log.append(tx, self.id, self._records)
            if state.result is not None:
                tx.run(delete_from(seeds, "match_id"), match_id=self.id)
            elif self._stored is None:
                tx.run(insert_into(seeds), match_id=self.id, seed=self._seed.hex())
            notices.announce(tx, self.id, self._stored, state, actor_id)
            project(tx, self.id, self._stored, state)
            due = clocks.first_due(state)
            if self._stored and state.status == self._stored.status and due and due < (self.wake_at or due + 1):
                self.wake(due)
            tx.topics += [self.id, *participants(state)]
            if bots.is_bot(state.player_on_turn):
                tx.chores.append(Chore("bot", self.id))
        changes = ratings.changes(tx, [self.id] if ratings.counts(state) else [])
        [deadline] = clocks.deadlines(tx, [state], as_then=bool(self._records))
        return Outcome(Match(self.id, state, self.players, changes, deadline), self._records)

    def once(self, actor: Actor, act: Callable[[], None]) -> Outcome:
        """Runs `act` and saves, unless the actor's key shows that this was done before: then answers as then."""
        self._ask_for_stamps()  # On the same round trip as the players and the receipt.
        if earlier := recall(self.tx, actor):
            return earlier
        directory.require_standing(self.players[actor.player_id])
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

    def _ask_for_stamps(self) -> Rows:
        if self._last_stamps is None:
            self._last_stamps = self.tx.ask(_LAST_STAMPS, one=self._people[0], other=self._people[-1])
        return self._last_stamps

    def _stamp(self) -> int:
        """Now, but later than all that these players did before, whatever the servers' clocks say.

        As the players are locked, each one's stamps rise in commit order. That lets a stamp serve as a sync
        cursor and as the order of ratings, with no global sequence.
        """
        if self._records:
            last = self._records[-1].at
        else:
            last = max(stamp or 0 for stamp in self._ask_for_stamps()()[0])
            last = max(last, self._state.changed_at if self._state else 0)
        return max(self.tx.now(), last + 1)


def recall(tx: Tx, actor: Actor) -> Outcome | None:
    """The outcome that the actor's key already had. The actor must be locked."""
    receipt = actor.key and receipts.find(tx, actor.player_id, actor.key)
    if not receipt:
        return None
    match = reading.get(tx, receipt.match_id, at=receipt.version_after, as_then=True)
    return Outcome(match, event_log.read(tx, match.id, receipt.version_before, receipt.version_after))
