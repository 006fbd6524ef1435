"""Blocks. One keeps two players apart whichever of them set it."""

from sqlalchemy import and_, bindparam, or_, select

from uno_backend.errors import Refused
from uno_backend.store.sql import Sql
from uno_backend.store.tables import blocks
from uno_backend.store.transaction import Tx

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
