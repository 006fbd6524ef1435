"""Blocks. One keeps two players apart whichever of them set it."""

from sqlalchemy import and_, bindparam, func, or_, select

from uno_backend.errors import Refused, invalid
from uno_backend.players import bots, directory
from uno_backend.store.pages import Cursors, Id, Page
from uno_backend.store.sql import Sql, delete_from, insert_if_absent
from uno_backend.store.tables import blocks, players
from uno_backend.store.transaction import Tx

MAX_BLOCKS = 1000

_OWN = blocks.c.player_id == bindparam("player_id")
_COUNT_OTHERS = Sql(select(func.count()).where(_OWN, blocks.c.blocked_id != bindparam("blocked_id")))
_BLOCKED = Sql(
    select(players)
    .join_from(blocks, players, players.c.id == blocks.c.blocked_id)
    .where(_OWN, blocks.c.blocked_id > bindparam("after"))
    .order_by(blocks.c.blocked_id)
    .limit(bindparam("limit"))
)
_CURSORS = Cursors("blocks", Id, "")
_BETWEEN = Sql(
    select(blocks.c.player_id).where(
        or_(
            and_(blocks.c.player_id == bindparam("one"), blocks.c.blocked_id == bindparam("other")),
            and_(blocks.c.player_id == bindparam("other"), blocks.c.blocked_id == bindparam("one")),
        )
    )
)


def between(tx: Tx, one: str, other: str) -> bool:
    return tx.first(_BETWEEN, one=one, other=other) is not None


def require_none(tx: Tx, one: str, other: str) -> None:
    if between(tx, one, other):
        raise Refused("blocked", "One of you has blocked the other.")


def add(tx: Tx, player_id: str, blocked_id: str) -> None:
    """Locks both, as a challenge or a join does: each comes wholly before the block, or sees it."""
    if blocked_id == player_id or bots.is_bot(blocked_id):
        raise invalid("player_id", "You cannot block yourself or a bot.")
    both = directory.lock(tx, [player_id, blocked_id])
    directory.require_standing(both[player_id])
    if blocked_id not in both or both[blocked_id].name is None:
        raise Refused("not_found", "There is no player with this id, or their account is deleted.")
    if tx.scalar(_COUNT_OTHERS, player_id=player_id, blocked_id=blocked_id) >= MAX_BLOCKS:
        raise invalid("player_id", f"You already block {MAX_BLOCKS} players. Unblock one first.")
    tx.run(insert_if_absent(blocks), player_id=player_id, blocked_id=blocked_id)


def remove(tx: Tx, player_id: str, blocked_id: str) -> None:
    directory.get(tx, blocked_id)
    tx.run(delete_from(blocks, "player_id", "blocked_id"), player_id=player_id, blocked_id=blocked_id)


def page(tx: Tx, player_id: str, limit: int, cursor: str | None = None) -> Page[directory.Player]:
    rows = tx.all(_BLOCKED, player_id=player_id, after=_CURSORS.read(cursor), limit=limit + 1)
    return _CURSORS.page(rows, limit, lambda row: row.id)
