"""Bearer tokens, one per device. The database holds only their hashes."""

import secrets
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, tuple_

from uno_backend.errors import Refused
from uno_backend.players import directory
from uno_backend.store.ids import digest, new_id
from uno_backend.store.pages import END_OF_TIME, Cursors, Id, Page, Time
from uno_backend.store.sql import Row, Sql, delete_from, insert_into
from uno_backend.store.tables import players, registrations, tokens
from uno_backend.store.transaction import Tx

_FIND = Sql(
    select(tokens.c.player_id, tokens.c.id, players.c.name, players.c.banned_at)
    .join_from(tokens, players)
    .where(tokens.c.hash == bindparam("hash"))
)
_OWN = tokens.c.player_id == bindparam("player_id")
BY_ID = select(tokens.c.id).where(tokens.c.id == bindparam("token_id"))
_EXISTS = Sql(BY_ID)
_DELETE_OTHERS = Sql(delete(tokens).where(_OWN, tokens.c.id != bindparam("keep")))
_NEWEST = Sql(
    select(tokens.c.id, tokens.c.device, tokens.c.created_at)
    .where(_OWN, tuple_(tokens.c.created_at, tokens.c.id) < tuple_(bindparam("before"), bindparam("before_id")))
    .order_by(tokens.c.created_at.desc(), tokens.c.id.desc())
    .limit(bindparam("limit"))
)
_CURSORS = Cursors("tokens", tuple[Time, Id], (END_OF_TIME, ""))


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
        raise unknown()
    directory.require_standing(row)
    return Caller(row.player_id, row.id)


def lock_account(tx: Tx, caller: Caller) -> directory.Player:
    """Locks the caller's player, and refuses them if their token was revoked since it was checked."""
    player = directory.lock(tx, [caller.player_id])[caller.player_id]
    if tx.first(_EXISTS, token_id=caller.token_id) is None:
        raise unknown()
    directory.require_standing(player)
    return player


def page(tx: Tx, player_id: str, limit: int, cursor: str | None = None) -> Page[Row]:
    before, before_id = _CURSORS.read(cursor)
    rows = tx.all(_NEWEST, player_id=player_id, before=before, before_id=before_id, limit=limit + 1)
    return _CURSORS.page(rows, limit, lambda row: (row.created_at, row.id))


def revoke(tx: Tx, caller: Caller, token_id: str) -> None:
    lock_account(tx, caller)
    if not tx.count(delete_from(tokens, "player_id", "id"), player_id=caller.player_id, id=token_id):
        raise Refused("not_found", "You have no token with this id.")
    forget_registration(tx, caller.player_id)


def revoke_all(tx: Tx, player_id: str, keep: str = "") -> None:
    """The player must be locked."""
    tx.run(_DELETE_OTHERS, player_id=player_id, keep=keep)
    forget_registration(tx, player_id)


def forget_registration(tx: Tx, player_id: str) -> None:
    """A registration's key mints tokens, so whoever has it could undo a revocation."""
    tx.run(delete_from(registrations, "player_id"), player_id=player_id)


def unknown() -> Refused:
    return Refused("unauthorized", "Authorization: This token is unknown or was revoked.")
