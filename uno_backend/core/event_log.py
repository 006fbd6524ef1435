"""The event store: append and read. The primary key refuses a second event with the same `seq`."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import bindparam, select

from uno_backend.core.journal import writing as journal
from uno_backend.core.tables import events
from uno_backend.fast.statements import Insert, tuples
from uno_backend.game.events import EVENT_TYPES, Record
from uno_backend.store.transaction import Tx

FORMAT = 1
"""The layout of `data`. A new layout gets the next number and decoders of its own; old rows stay as they are."""

MAX_SEQ = 2**31 - 1

_DECODERS = {(FORMAT, name): msgspec.json.Decoder(kind).decode for name, kind in EVENT_TYPES.items()}
_encode = msgspec.json.Encoder().encode

_APPEND = Insert(events)
_READ = tuples(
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


def append(tx: Tx, match_id: str, records: Sequence[Record]) -> None:
    """Also puts them into the journal."""
    journal.add_events(tx, match_id, records[0].seq, len(records), records[-1].at)
    _APPEND.run_each(
        tx,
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
    for seq, at, kind, layout, data in _READ.all(tx, match_id=match_id, after=after, until=min(until, MAX_SEQ)):
        try:
            records.append(Record(seq, at, _DECODERS[layout, kind](data)))
        except (KeyError, msgspec.DecodeError) as error:
            raise UnreadableEvent(f"event {seq}: cannot read {kind} in format {layout}: {error}") from None
    return records
