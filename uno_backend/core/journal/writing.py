"""Adding to the journal, in the transaction of the change itself."""

from typing import Any

import msgspec
from sqlalchemy import bindparam, insert

from uno_backend.core.tables import journal_queue
from uno_backend.fast.statements import Statement
from uno_backend.store.transaction import Tx

_POINT_AT_EVENTS = Statement(
    insert(journal_queue).inline().values({name: bindparam(name) for name in ("at", "entries", "match_id", "seq")})
)


def add_fact(tx: Tx, kind: str, data: dict[str, Any], at: int | None = None) -> None:
    """A fact is never changed or erased. So `data` holds ids and numbers, never names or free text."""
    text = msgspec.json.encode(data).decode()
    tx.execute(insert(journal_queue).values(at=at or tx.now(), entries=1, type=kind, data=text))


def add_events(tx: Tx, match_id: str, first_seq: int, count: int, at: int) -> None:
    """The match must be locked, which keeps its rows in order."""
    _POINT_AT_EVENTS.run(tx, at=at, entries=count, match_id=match_id, seq=first_seq)
