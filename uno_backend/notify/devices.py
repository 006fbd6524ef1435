"""The push tokens at which players' devices are reached, one per bearer token."""

from sqlalchemy import bindparam, delete, select

from uno_backend.errors import Refused
from uno_backend.players import directory
from uno_backend.players.tokens import Caller
from uno_backend.store.sql import Sql, among, delete_from, put_into
from uno_backend.store.tables import push_devices, tokens
from uno_backend.store.transaction import Tx

MAX_DEVICES = 20  # Each costs the opponent's move a row.
MAX_TOKEN_LENGTH = 2048

_HOLD_TOKEN = Sql(
    select(tokens.c.id).where(tokens.c.id == bindparam("token_id")).with_for_update(read=True, key_share=True)
)
_NEWEST_FIRST = Sql(
    select(push_devices.c.token_id)
    .where(push_devices.c.player_id == bindparam("player_id"))
    .order_by((push_devices.c.token_id == bindparam("token_id")).desc(), push_devices.c.registered_at.desc())
)
_FORGET = Sql(delete(push_devices).where(among(push_devices.c.push_token, "push_tokens")))


def register(tx: Tx, caller: Caller, push_token: str) -> None:
    """A push token names an installed app, so it is taken from whoever was logged in there before."""
    tx.lock(f"push {push_token}")
    directory.lock(tx, [caller.player_id])
    if tx.first(_HOLD_TOKEN, token_id=caller.token_id) is None:
        raise Refused("unauthorized", "Authorization: This token is unknown or was revoked.")
    forget(tx, [push_token])
    ids = {"token_id": caller.token_id, "player_id": caller.player_id}
    tx.run(put_into(push_devices), **ids, push_token=push_token, registered_at=tx.now())
    for oldest in tx.all(_NEWEST_FIRST, **ids)[MAX_DEVICES:]:
        unregister(tx, oldest.token_id)


def unregister(tx: Tx, token_id: str) -> None:
    tx.run(delete_from(push_devices, "token_id"), token_id=token_id)


def forget(tx: Tx, push_tokens: list[str]) -> None:
    tx.run(_FORGET, push_tokens=push_tokens)
