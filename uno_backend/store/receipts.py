"""Idempotency: a write leaves a receipt under its key, and a repeat finds it."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from uno_backend.errors import Refused
from uno_backend.store.ids import digest
from uno_backend.store.sql import Row, Sql, insert_into
from uno_backend.store.tables import receipts
from uno_backend.store.transaction import Tx

UNDER_KEY = select(receipts).where(
    receipts.c.player_id == bindparam("player_id"), receipts.c.key_hash == bindparam("key_hash")
)
_FIND = Sql(UNDER_KEY)


class Key(NamedTuple):
    key_hash: str
    request_hash: str

    @classmethod
    def of(cls, key: str, request: str) -> "Key":
        return cls(digest(key), digest(request))


def key_reused() -> Refused:
    return Refused("idempotency_key_reused", "This Idempotency-Key was already used for another request.")


def find(tx: Tx, player_id: str, key: Key) -> Row | None:
    """Call it with the player locked, or a twin that is about to commit goes unseen."""
    receipt = tx.first(_FIND, player_id=player_id, key_hash=key.key_hash)
    if receipt is not None and receipt.request_hash != key.request_hash:
        raise key_reused()
    return receipt


def keep(tx: Tx, player_id: str, key: Key, match_id: str, version_before: int, version_after: int) -> None:
    tx.run(
        insert_into(receipts),
        player_id=player_id,
        key_hash=key.key_hash,
        request_hash=key.request_hash,
        match_id=match_id,
        version_before=version_before,
        version_after=version_after,
        created_at=tx.now(),
    )
