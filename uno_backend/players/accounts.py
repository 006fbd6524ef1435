"""Changing and erasing an account."""

from functools import cache
from typing import Any

from sqlalchemy import bindparam, update

from uno_backend.errors import Refused
from uno_backend.players import directory, names, passwords, signup, tokens
from uno_backend.store import board_changes
from uno_backend.store.database import Database
from uno_backend.store.sql import Sql, delete_from
from uno_backend.store.tables import blocks, players, receipts
from uno_backend.store.transaction import Tx


def change(
    db: Database,
    caller: tokens.Caller,
    name: str | None = None,
    password: str | None = None,
    current_password: str | None = None,
    auto_draw: bool | None = None,
) -> None:
    """Makes all of the changes or none."""
    name = None if name is None else names.clean(name)
    old_hash = new_hash = None
    if password is not None:
        new_hash = passwords.hash_new(password)
        old_hash = db.read(lambda tx: directory.get(tx, caller.player_id)).password_hash
        if old_hash is not None:
            _check_current(old_hash, current_password)

    def work(tx: Tx) -> None:
        player = tokens.lock_account(tx, caller)
        if new_hash is not None:
            if player.password_hash != old_hash:
                raise _not_current("The password was changed just now.")
            set_password(tx, player.id, new_hash, keep_token=caller.token_id)
        if name is not None:
            rename(tx, player.id, name)
        if auto_draw is not None:
            _set(tx, player.id, auto_draw=auto_draw)

    db.write(work)


def rename(tx: Tx, player_id: str, name: str) -> None:
    """The name must be clean and, here as below, the player locked."""
    signup.lock_name(tx, name)
    holder = directory.named(tx, name)
    if holder is not None and holder.id != player_id:
        raise signup.name_taken()
    _set(tx, player_id, name=name, name_key=names.key(name))
    board_changes.note(tx)


def set_password(tx: Tx, player_id: str, password_hash: str, keep_token: str = "") -> None:
    _set(tx, player_id, password_hash=password_hash)
    tokens.revoke_all(tx, player_id, keep_token)


def set_ban(tx: Tx, player_id: str, banned_at: int | None) -> None:
    """The tokens stay, so that the player's devices are told of the ban."""
    _set(tx, player_id, banned_at=banned_at)
    tokens.forget_registration(tx, player_id)


def erase(tx: Tx, player_id: str) -> None:
    """Leaves only the id, which events refer to. What hangs on a token goes with it."""
    tokens.revoke_all(tx, player_id)
    tx.run(delete_from(receipts, "player_id"), player_id=player_id)
    tx.run(delete_from(blocks, "player_id"), player_id=player_id)
    tx.run(delete_from(blocks, "blocked_id"), blocked_id=player_id)
    _set(tx, player_id, name=None, name_key=None, password_hash=None, auto_draw=False)
    board_changes.note(tx)


def _check_current(password_hash: str, given: str | None) -> None:
    if given is None:
        raise _not_current("It is needed to change a password.")
    if not passwords.matches(password_hash, given, "current_password"):
        raise _not_current("This is not your password.")


def _not_current(cause: str) -> Refused:
    return Refused("forbidden", f"current_password: {cause}", fields={"current_password": cause})


def _set(tx: Tx, player_id: str, **values: Any) -> None:
    tx.run(_update(*values), player_id=player_id, **values)


@cache
def _update(*columns: str) -> Sql:
    values: dict[str, Any] = {name: bindparam(name) for name in columns}
    return Sql(update(players).where(players.c.id == bindparam("player_id")).values(values))
