"""Counts the commits that change what a leaderboard shows, so that one small read tells whether a page is current.

The count is spread over several rows, or all matches would end one at a time.
"""

import random

from sqlalchemy import func, select

from uno_backend.store.sql import Insert, Sql
from uno_backend.store.tables import board_changes
from uno_backend.store.transaction import Tx

_STRIPES = 16
_ADD = Insert(board_changes, lambda new: {"changes": board_changes.c.changes + new.changes})
_TOTAL = Sql(select(func.sum(board_changes.c.changes)))


def note(tx: Tx) -> None:
    """Call it last: its row is the last in the order of locks."""
    tx.run(_ADD, stripe=random.randrange(_STRIPES), changes=1)


def total(tx: Tx) -> int:
    return int(tx.scalar(_TOTAL) or 0)
