"""The players of a match, locked, and what must be read under their locks.

All of it is asked for at once and read later, so that it shares one round trip.
"""

from functools import cached_property
from typing import NamedTuple

from sqlalchemy import bindparam, select

from uno_backend.matches import sync
from uno_backend.players import bots, directory, tokens
from uno_backend.store import receipts
from uno_backend.store.sql import Row, Sql
from uno_backend.store.transaction import Tx

_FACTS = Sql(
    select(
        sync.last_stamp(bindparam("one")).label("one"),
        sync.last_stamp(bindparam("other")).label("other"),
        tokens.BY_ID.exists().label("has_token"),
        receipts.UNDER_KEY.exists().label("has_receipt"),
    )
)


class Actor(NamedTuple):
    """Who asks, under which idempotency key, and with which token."""

    player_id: str
    key: receipts.Key | None = None
    token_id: str | None = None


class Company:
    def __init__(self, tx: Tx, player_ids: list[str], actor: Actor | None) -> None:
        everyone = [*player_ids, actor.player_id] if actor else player_ids
        people = list({each for each in everyone if not bots.is_bot(each)})  # A third is about to be refused.
        self.actor = actor
        self._tx = tx
        self._players = directory.ask(tx, everyone, lock=True)
        player_id, key, token_id = actor or (None, None, None)
        self._facts = tx.ask(
            _FACTS,
            one=people[0],
            other=people[-1],
            player_id=player_id,
            token_id=token_id,
            key_hash=key and key.key_hash,
        )

    @cached_property
    def players(self) -> dict[str, directory.Player]:
        return self._players()

    def admit(self) -> Row | None:
        """Refuses an actor who has lost their token or their standing. Returns the receipt under their key, if any."""
        assert self.actor is not None
        (player_id, key, token_id), [facts] = self.actor, self._facts()
        if token_id and not facts.has_token:
            raise tokens.unknown()
        directory.require_standing(self.players[player_id])
        return receipts.find(self._tx, player_id, key) if key and facts.has_receipt else None

    def stamp(self, after: int) -> int:
        """Now, but later than all that these players did before, whatever the servers' clocks say.

        As the players are locked, each one's stamps rise in commit order. That lets a stamp serve as a sync
        cursor and as the order of ratings, with no global sequence.
        """
        one, other, *_ = self._facts()[0]
        self._tx.last_stamp = max(self._tx.now(), max(one or 0, other or 0, after, self._tx.last_stamp) + 1)
        return self._tx.last_stamp
