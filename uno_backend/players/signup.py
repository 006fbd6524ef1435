"""Registering and logging in."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from uno_backend.errors import Refused, invalid
from uno_backend.players import bots, directory, names, passwords, tokens
from uno_backend.store.database import Database
from uno_backend.store.ids import digest, new_id
from uno_backend.store.receipts import key_reused
from uno_backend.store.sql import Row, Sql, insert_if_absent, insert_into
from uno_backend.store.tables import players, registrations
from uno_backend.store.transaction import Tx

MIN_KEY_LENGTH = 32

_REGISTRATION = Sql(select(registrations).where(registrations.c.key_hash == bindparam("key_hash")))


class Session(NamedTuple):
    player_id: str
    token: str


def register(
    db: Database, name: str, password: str | None = None, device: str | None = None, key: str | None = None
) -> Session:
    """Creates a player. A repeat under `key` gets the same player and a fresh token."""
    name, device = names.clean(name), _device(device)
    if key is not None and len(key) < MIN_KEY_LENGTH:
        raise invalid(
            "Idempotency-Key",
            f"Here it unlocks the account, so it needs {MIN_KEY_LENGTH} or more random characters.",
        )
    password_hash = None if password is None else passwords.hash_new(password)
    # The password stays out of this fast hash. A repeat's is checked against the account's.
    request_hash = digest(repr((key, name, device, password is None)))

    def create(tx: Tx) -> Session | Row:
        if key is not None:
            tx.lock(f"registration {digest(key)}")
            if earlier := tx.first(_REGISTRATION, key_hash=digest(key)):
                return earlier
        lock_name(tx, name)
        player_id = add_player(tx, name, password_hash)
        if key is not None:
            tx.run(
                insert_into(registrations),
                key_hash=digest(key),
                request_hash=request_hash,
                player_id=player_id,
                created_at=tx.now(),
            )
        return Session(player_id, tokens.issue(tx, player_id, device))

    outcome = db.write(create)
    if isinstance(outcome, Session):
        return outcome
    player = db.read(lambda tx: directory.get(tx, outcome.player_id))
    if outcome.request_hash != request_hash or not (
        player.password_hash is None if password is None else passwords.matches(player.password_hash, password)
    ):
        raise key_reused()
    return _open_session(db, player, device, key)


def log_in(db: Database, name: str, password: str, device: str | None = None) -> Session:
    name, device = names.clean(name), _device(device)
    player = db.read(lambda tx: directory.named(tx, name))
    if not passwords.matches(player and player.password_hash, password):
        raise _wrong_credentials()
    return _open_session(db, player, device)


def add_player(tx: Tx, name: str, password_hash: str | None = None) -> str:
    player_id = new_id()
    if names.key(name) in bots.BY_NAME_KEY or not tx.count(
        insert_if_absent(players),
        id=player_id,
        name=name,
        name_key=names.key(name),
        password_hash=password_hash,
        created_at=tx.now(),
        auto_draw=False,
        banned_at=None,
    ):
        raise name_taken()
    return player_id


def lock_name(tx: Tx, name: str) -> None:
    """Lets a rename trust that a name which it finds free stays free."""
    tx.lock(f"name {names.key(name)}")


def name_taken() -> Refused:
    cause = "Another player has this name, perhaps in other letter case."
    return Refused("name_taken", f"name: {cause}", fields={"name": cause})


def _open_session(db: Database, checked: directory.Player, device: str | None, key: str | None = None) -> Session:
    def work(tx: Tx) -> Session:
        # Checking a password takes a while, and it may have been changed, or the key revoked, meanwhile.
        player = directory.lock(tx, [checked.id])[checked.id]
        if key is not None and tx.first(_REGISTRATION, key_hash=digest(key)) is None:
            raise name_taken()
        if player.password_hash != checked.password_hash:
            raise _wrong_credentials()
        directory.require_standing(player)
        return Session(checked.id, tokens.issue(tx, checked.id, device))

    return db.write(work)


def _device(label: str | None) -> str | None:
    return None if label is None else names.clean(label, "device", 64)


def _wrong_credentials() -> Refused:
    return Refused("unauthorized", "The name or the password is wrong.")
