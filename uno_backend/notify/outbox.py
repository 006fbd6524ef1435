"""The queue of notices. A row stays until its delivery is recorded, so a crash repeats a notice and loses none.

A device has one row per match, which a newer notice overwrites while keeping the row's lease. So at most one
message per device and match is under way, and an older one cannot be sent after a newer one.

Only moves wait for row locks here. The senders skip locked rows, so they never deadlock with a move.
"""

import random
from functools import cache
from typing import Any, NamedTuple, get_args

import msgspec
from sqlalchemy import (
    BigInteger,
    ClauseElement,
    Dialect,
    Text,
    bindparam,
    case,
    delete,
    literal,
    select,
    tuple_,
    union_all,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from uno_backend.notify.notice import ChannelName, Letter, Notice, Verdict
from uno_backend.players import directory
from uno_backend.store.database import Database
from uno_backend.store.ids import new_id
from uno_backend.store.sql import Row, Sql, among, delete_from
from uno_backend.store.tables import matches, outbox, push_devices
from uno_backend.store.transaction import Tx
from uno_backend.times import DAY, HOUR, MINUTE, SECOND

LEASE = MINUTE
GIVE_UP = DAY
_FIRST_WAIT = 10 * SECOND
_LONGEST_WAIT = HOUR
_PURGE_BATCH = 500

_IS_DUE = (outbox.c.channel == bindparam("channel")) & (outbox.c.due_at <= bindparam("now"))
_KEY = tuple_(outbox.c.match_id, outbox.c.slot)
_ANY_DUE = Sql(select(outbox.c.slot).where(_IS_DUE).order_by(outbox.c.due_at.desc()).limit(1))
# The latest first, so that fresh notices never queue behind the backlog of an outage.
_DUE = Sql(
    select(
        outbox,
        select(push_devices.c.push_token)
        .where(push_devices.c.token_id == outbox.c.slot)
        .scalar_subquery()
        .label("push_token"),
    )
    .where(_IS_DUE)
    .order_by(outbox.c.due_at.desc())
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True, of=outbox)
)
_VERSIONS = Sql(select(matches.c.id, matches.c.version).where(among(matches.c.id, "ids")))
_AMONG = select(outbox).where(among(outbox.c.match_id, "match_ids"), among(outbox.c.lease, "leases"))
_LEASED = Sql(_AMONG)
_LOCK_LEASED = Sql(_AMONG.with_for_update(skip_locked=True))
_SCHEDULE = Sql(
    update(outbox)
    .where(outbox.c.match_id == bindparam("match"), outbox.c.slot == bindparam("place"))
    .values({name: bindparam(name) for name in ("failures", "due_at", "held_until", "lease")})
)
_DELETE = delete_from(outbox, "match_id", "slot")
_PURGE = Sql(
    delete(outbox).where(
        _KEY.in_(select(*_KEY.clauses).where(_IS_DUE).limit(_PURGE_BATCH).with_for_update(skip_locked=True))
    )
)


class Claim(NamedTuple):
    row: Row
    lease: str
    letter: Letter | None
    """None if there is no longer any point in sending it."""


def put(tx: Tx, notice: Notice, channels: tuple[ChannelName, ...]) -> None:
    """One statement, however many channels and devices there are."""
    text = msgspec.json.encode(notice).decode()
    tx.run(_put(channels), match=notice.match_id, player=notice.player_id, id=notice.id, text=text, at=notice.at)


@cache
def _put(channels: tuple[ChannelName, ...]) -> Sql:
    match, text, at = bindparam("match", type_=Text), bindparam("text", type_=Text), bindparam("at", type_=BigInteger)

    def rows(channel: ChannelName, slot: Any) -> Any:
        return select(match, slot, literal(channel), text, literal(0), at, literal(0))

    sources = {
        "fcm": rows("fcm", push_devices.c.token_id).where(push_devices.c.player_id == bindparam("player")),
        # SQLite cannot parse an upsert whose SELECT has no WHERE.
        "webhook": rows("webhook", bindparam("id", type_=Text)).where(literal(1) == literal(1)),
    }

    def build(dialect: Dialect) -> ClauseElement:
        insert = (sqlite.insert(outbox) if dialect.name == "sqlite" else postgresql.insert(outbox)).from_select(
            ["match_id", "slot", "channel", "notice", "failures", "due_at", "held_until"],
            union_all(*(sources[channel] for channel in channels)),
        )
        new = insert.excluded
        due_at = case((outbox.c.held_until > new.due_at, outbox.c.held_until), else_=new.due_at)
        return insert.on_conflict_do_update(
            index_elements=outbox.primary_key, set_={"notice": new.notice, "failures": new.failures, "due_at": due_at}
        )

    return Sql(build)


def any_due(tx: Tx, channel: ChannelName) -> bool:
    return tx.first(_ANY_DUE, channel=channel, now=tx.now()) is not None


def claim(tx: Tx, channel: ChannelName, most: int) -> list[Claim]:
    """Leases due rows. Whoever does not `settle` them in time loses them to the next who asks."""
    now, lease = tx.now(), new_id()
    rows = tx.all(_DUE, channel=channel, now=now, most=most)[::-1]
    tx.run_each(_SCHEDULE, (_schedule(row, row.failures, now + LEASE, now + LEASE, lease) for row in rows))
    notices = [msgspec.json.decode(row.notice, type=Notice) for row in rows]
    players = directory.find(tx, {each for notice in notices for each in (notice.player_id, notice.opponent_id)})
    versions = dict(tx.all(_VERSIONS, ids=[row.match_id for row in rows])) if channel == "fcm" else {}
    names: dict[str | None, str | None] = {player.id: player.name for player in players.values()}

    def letter(row: Row, notice: Notice) -> Letter | None:
        name = names.get(notice.player_id)
        if name is None or now > notice.at + GIVE_UP:
            return None
        # A match that has moved on without a newer notice was moved by this very player.
        if channel == "fcm" and (row.push_token is None or versions.get(row.match_id, 0) > notice.version):
            return None
        return Letter(notice, name, names.get(notice.opponent_id), row.push_token)

    return [Claim(row, lease, letter(row, notice)) for row, notice in zip(rows, notices, strict=True)]


def settle(tx: Tx, results: list[tuple[Claim, Verdict]]) -> list[tuple[Claim, Verdict]]:
    """Records what came of the claims. Returns those whose rows a move has locked: settle them again later."""
    now = tx.now()
    pending = {(claim.row.match_id, claim.row.slot, claim.lease): (claim, verdict) for claim, verdict in results}
    which = {"match_ids": list({key[0] for key in pending}), "leases": list({key[2] for key in pending})}
    finished, again = [], []
    for row in tx.all(_LOCK_LEASED, **which):
        if (key := (row.match_id, row.slot, row.lease)) not in pending:
            continue
        claim, verdict = pending.pop(key)
        due_at = max(now + _back_off(row.failures), verdict.not_before)
        if row.notice != claim.row.notice:  # A newer one came meanwhile.
            again.append(_schedule(row, 0, max(now, verdict.not_before), verdict.not_before))
        elif verdict.what == "retry" and claim.letter and due_at <= claim.letter.notice.at + GIVE_UP:
            again.append(_schedule(row, row.failures + 1, due_at, verdict.not_before))
        else:
            finished.append({"match_id": row.match_id, "slot": row.slot})
    tx.run_each(_DELETE, finished)
    tx.run_each(_SCHEDULE, again)
    locked = {(row.match_id, row.slot, row.lease) for row in tx.all(_LEASED, **which)} if pending else set()
    return [result for key, result in pending.items() if key in locked]


def purge(db: Database) -> bool:
    """Deletes a batch of rows that nobody came for, as when their channel is off. Returns whether there are more."""

    def work(tx: Tx) -> bool:
        return _PURGE_BATCH in [
            tx.count(_PURGE, channel=name, now=tx.now() - GIVE_UP) for name in get_args(ChannelName)
        ]

    return db.write(work)


def _back_off(failures: int) -> int:
    return int(min(_FIRST_WAIT << failures, _LONGEST_WAIT) * random.uniform(1, 1.5))


def _schedule(row: Row, failures: int, due_at: int, held_until: int, lease: str | None = None) -> dict[str, Any]:
    key = {"match": row.match_id, "place": row.slot}
    return key | {"failures": failures, "due_at": due_at, "held_until": held_until, "lease": lease}
