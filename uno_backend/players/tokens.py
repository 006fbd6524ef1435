"""Bearer tokens, one per device. The database holds only their hashes."""

import secrets
from typing import NamedTuple

from sqlalchemy import bindparam, select

from uno_backend.errors import Refused
from uno_backend.store.ids import digest, new_id
from uno_backend.store.sql import Sql, insert_into
from uno_backend.store.tables import tokens
from uno_backend.store.transaction import Tx

_FIND = Sql(select(tokens.c.player_id, tokens.c.id).where(tokens.c.hash == bindparam("hash")))


class Caller(NamedTuple):
    player_id: str
    token_id: str


def issue(tx: Tx, player_id: str, device: str | None) -> str:
    token = "uno_" + secrets.token_urlsafe(32)
    tx.run(
        insert_into(tokens),
        hash=digest(token),
        id=new_id(),
        player_id=player_id,
        device=device,
        created_at=tx.now(),
    )
    return token


def authenticate(tx: Tx, token: str) -> Caller:
    row = tx.first(_FIND, hash=digest(token))
    if row is None:
        raise Refused("unauthorized", "Authorization: This token is unknown or was revoked.")
    return Caller(*row)
