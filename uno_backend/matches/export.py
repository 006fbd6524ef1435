"""All that is held about a player, in parts of a bounded size."""

from typing import NamedTuple

from sqlalchemy import select

from uno_backend.game import Record
from uno_backend.leaderboards import ratings
from uno_backend.matches import lists
from uno_backend.matches.reading import Match
from uno_backend.players import blocks, directory, tokens
from uno_backend.store import event_log
from uno_backend.store.pages import Cursors, Page
from uno_backend.store.sql import Row, Sql, among
from uno_backend.store.tables import push_devices
from uno_backend.store.transaction import Tx

MAX_TOKENS = 1000
MAX_MATCHES = 200
MAX_EVENTS = 10_000

_PUSH_DEVICES = Sql(select(push_devices).where(among(push_devices.c.token_id, "ids")))
# The cursors of the tokens and of the matches, with None for a list that is through.
_CURSORS = Cursors("export", tuple[str | None, str | None], ("", ""))


class History(NamedTuple):
    match: Match
    records: list[Record]
    result: Row | None


class Part(NamedTuple):
    tokens: list[Row]
    push_devices: list[Row]
    blocks: list[directory.Player]
    matches: list[History]
    next: str | None


def part(tx: Tx, player_id: str, cursor: str | None = None) -> Part:
    """Read it in a snapshot, so that each match agrees with its events."""
    tokens_at, matches_at = _CURSORS.read(cursor)
    devices = Page([], None) if tokens_at is None else tokens.page(tx, player_id, MAX_TOKENS, tokens_at or None)
    played = Page([], None) if matches_at is None else _matches(tx, player_id, matches_at or None)
    return Part(
        devices.items,
        tx.all(_PUSH_DEVICES, ids=[token.id for token in devices.items]),
        blocks.page(tx, player_id, blocks.MAX_BLOCKS).items if cursor is None else [],
        [History(each, event_log.read(tx, each.id), ratings.of_match(tx, each.id, player_id)) for each in played.items],
        _CURSORS.write((devices.next, played.next)) if devices.next or played.next else None,
    )


def _matches(tx: Tx, player_id: str, cursor: str | None) -> Page[Match]:
    """As many whole matches as `MAX_EVENTS` has room for, and at least one."""
    found = lists.of_player(tx, player_id, MAX_MATCHES, cursor, own=True)
    events = 0
    for count, match in enumerate(found.items):
        events += match.state.version
        if count and events > MAX_EVENTS:
            return lists.of_player(tx, player_id, count, cursor, own=True)
    return found
