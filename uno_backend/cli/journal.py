"""`events`."""

import os
import sys
import time
from functools import partial

import click
import msgspec

from uno_backend.core.journal import numbering, reading
from uno_backend.core.journal.reading import Entry
from uno_backend.core.operator import database
from uno_backend.errors import OperatorError, Unavailable
from uno_backend.store.database import Database
from uno_backend.store.transaction import Tx
from uno_backend.times import rfc3339

_PAGE = 2000
_POLL_SECONDS = 0.04
_encode_lines = msgspec.json.Encoder().encode_lines


class _Reset(OperatorError):
    """The database lacks the history that a cursor stands for."""


@click.command()
@click.option("--after", metavar="CURSOR", help="Start after the entry with this cursor.")
@click.option("--follow", is_flag=True, help="Keep printing new entries, until interrupted.")
def events(after: str | None, follow: bool) -> None:
    """Print the journal: every event and every other lasting fact, in one order, as lines of JSON.

    Without --follow, it ends once it has printed all that was committed when it started. It needs no running server.
    """
    with database() as db:
        try:
            (_follow if follow else _print_committed)(db, (after or "").strip() or None)
        except BrokenPipeError:  # As with `| head`. Python would try once more to flush.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            sys.exit(130)


def _print_committed(db: Database, cursor: str | None) -> None:
    numbering.number_all(db)
    position, end = db.read(lambda tx: (_position(tx, cursor), reading.end(tx)))
    give_up = time.monotonic() + 10
    while position < end:
        page = db.read(partial(reading.entries, after=position, limit=min(_PAGE, end - position)))
        if page:
            _print(page)
            position, give_up = page[-1].position, time.monotonic() + 10
        elif time.monotonic() > give_up:
            raise OperatorError(f"The event at position {position + 1} is missing. Run `uno-backend verify`.")
        else:
            time.sleep(_POLL_SECONDS)


def _follow(db: Database, cursor: str | None) -> None:
    """It checks the cursor with each page, since the database may be restored or fail over meanwhile."""
    while True:
        try:
            page = _page_after(db, cursor)
            if page:
                _print(page)
                cursor = page[-1].cursor
            if len(page) < _PAGE:
                time.sleep(_POLL_SECONDS)
                numbering.number_if_neglected(db)
        except Unavailable as error:
            click.echo(f"{error} Trying again.", err=True)
            time.sleep(1)


def _page_after(db: Database, cursor: str | None) -> list[Entry]:
    def read(tx: Tx) -> list[Entry]:
        return reading.entries(tx, _position(tx, cursor), _PAGE)

    try:
        return db.read(read, snapshot=True)
    except _Reset:
        numbering.number_all(db)  # After a restore, the cursor's entry may still be in the queue.
        return db.read(read, snapshot=True)


def _position(tx: Tx, cursor: str | None) -> int:
    position = 0 if cursor is None else reading.position_of(tx, cursor, "--after")
    if position is None:
        raise _Reset(
            "The journal was reset: this cursor is from history that the database no longer has, as after a restore. "
            "Drop what you derived from it, and start again without --after."
        )
    return position


def _print(page: list[Entry]) -> None:
    lines = [
        {
            "match": entry.match_id,
            "seq": entry.seq,
            "type": entry.type,
            "at": rfc3339(entry.at),
            "data": msgspec.Raw(entry.json),
            "cursor": entry.cursor,
        }
        for entry in page
    ]
    sys.stdout.buffer.write(_encode_lines(lines))
    sys.stdout.buffer.flush()
