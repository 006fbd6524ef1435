"""The event store: append and read. The primary key refuses a second event with the same `seq`."""

from collections.abc import Iterable

import msgspec
from sqlalchemy import bindparam, select

from uno_backend.game.events import EVENT_TYPES, Record
from uno_backend.store.sql import Sql, insert_into
from uno_backend.store.tables import events
from uno_backend.store.transaction import Tx

FORMAT = 1
"""The layout of `data`. A new layout gets the next number and decoders of its own; old rows stay as they are."""

MAX_SEQ = 2**31 - 1

_DECODERS = {(FORMAT, name): msgspec.json.Decoder(kind).decode for name, kind in EVENT_TYPES.items()}
_encode = msgspec.json.Encoder().encode

_READ = Sql(
    select(events.c.seq, events.c.at, events.c.type, events.c.format, events.c.data)
    .where(
        events.c.match_id == bindparam("match_id"),
        events.c.seq > bindparam("after"),
        events.c.seq <= bindparam("until"),
    )
    .order_by(events.c.seq)
)


class UnreadableEvent(Exception):
    pass


def append(tx: Tx, match_id: str, records: Iterable[Record]) -> None:
    tx.run_each(
        insert_into(events),
        [
            {
                "match_id": match_id,
                "seq": record.seq,
                "at": record.at,
                "type": record.event.type,
                "format": FORMAT,
                "data": _encode(record.event).decode(),
            }
            for record in records
        ],
    )


def read(tx: Tx, match_id: str, after: int = 0, until: int = MAX_SEQ) -> list[Record]:
    records = []
    for seq, at, kind, layout, data in tx.all(_READ, match_id=match_id, after=after, until=min(until, MAX_SEQ)):
        try:
            records.append(Record(seq, at, _DECODERS[layout, kind](data)))
        except (KeyError, msgspec.DecodeError) as error:
            raise UnreadableEvent(f"event {seq}: cannot read {kind} in format {layout}: {error}") from None
    return records
