"""Looking players up, and locking them."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated

import msgspec
from sqlalchemy import bindparam, select

from uno_backend.errors import Refused
from uno_backend.players import bots, names
from uno_backend.store.pages import Cursors, Page
from uno_backend.store.sql import Row, Sql, among
from uno_backend.store.tables import players
from uno_backend.store.transaction import Tx

Player = Row
"""A row of `players`."""

_BY_NAME = Sql(select(players).where(players.c.name_key == bindparam("name_key")))
_IN_RANGE = Sql(
    select(players)
    .where(players.c.name_key >= bindparam("low"), players.c.name_key < bindparam("high"))
    .where(players.c.banned_at.is_(None))
    .order_by(players.c.name_key)
    .limit(bindparam("limit"))
)
_CURSORS = Cursors("players", Annotated[str, msgspec.Meta(pattern=r"\A[^\x00]*\Z")], "")
# No name holds either of these, so they sort before and after whatever may follow a prefix.
_FIRST, _LAST = "\x01", "\U0010ffff"


def find(tx: Tx, ids: Iterable[str | None]) -> dict[str, Player]:
    return ask(tx, ids)()


def get(tx: Tx, player_id: str) -> Player:
    player = find(tx, [player_id]).get(player_id)
    if player is None:
        raise Refused("not_found", "There is no player with this id.")
    return player


def require_standing(player: Player) -> None:
    """Refuses an account that was erased or banned."""
    if player.name is None:
        raise Refused("unauthorized", "This account has been deleted.")
    if player.banned_at is not None:
        raise Refused("banned", "This account is banned.")


def can_play(player: Player) -> bool:
    return player.name is not None and player.banned_at is None


def named(tx: Tx, name: str) -> Player | None:
    key = names.key(name)
    return bots.BY_NAME_KEY.get(key) or tx.first(_BY_NAME, name_key=key)


def search(tx: Tx, name: str, limit: int, cursor: str | None = None) -> Page[Player]:
    """The players whose names begin with `name`. A range of the index, so no character is a wildcard."""
    prefix = names.key(names.clean(name))
    low = max(prefix, _CURSORS.read(cursor) + _FIRST)
    rows = tx.all(_IN_RANGE, low=low, high=prefix + _LAST, limit=limit + 1)
    return _CURSORS.page(rows, limit, lambda row: row.name_key)


def lock(tx: Tx, ids: Iterable[str | None]) -> dict[str, Player]:
    """Locks in id order, so that two writers never wait for each other."""
    return ask(tx, ids, lock=True)()


def ask(tx: Tx, ids: Iterable[str | None], lock: bool = False) -> Callable[[], dict[str, Player]]:
    """`find` or `lock`, for players who are needed only later."""
    wanted = list(set(filter(None, ids)))
    if 1 <= len(wanted) <= 2:
        rows = tx.ask(_by_ids(True, lock), one=wanted[0], other=wanted[-1])
    else:
        rows = tx.ask(_by_ids(False, lock), ids=wanted)
    return lambda: {row.id: row for row in rows()} | {each: bots.BY_ID[each] for each in wanted if each in bots.BY_ID}


@cache
def _by_ids(is_pair: bool, lock: bool) -> Sql:
    """SQLite takes twice as long over a list as over two values."""
    pair = (players.c.id == bindparam("one")) | (players.c.id == bindparam("other"))
    query = select(players).where(pair if is_pair else among(players.c.id, "ids"))
    return Sql(query.order_by(players.c.id).with_for_update(key_share=True) if lock else query)
