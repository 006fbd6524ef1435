"""Running `uno-backend events --follow`, and noting when each event of a match appears."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import msgspec

from benchmarks import servers

_TIMEOUT_SECONDS = 60

Event = tuple[str, int]
"""A match's id, and a `seq` in it."""


class _Entry(msgspec.Struct):
    match: str | None
    seq: int | None


_entry = msgspec.json.Decoder(_Entry).decode


class Follower:
    def __init__(self, output: asyncio.StreamReader) -> None:
        self.appeared: dict[Event, float] = {}
        self.reading = asyncio.create_task(self._read(output))

    async def wait_for(self, events: Iterable[Event]) -> None:
        end = time.perf_counter() + _TIMEOUT_SECONDS
        for event in events:
            while event not in self.appeared:
                if self.reading.done():
                    self.reading.result()
                    raise RuntimeError("`events --follow` ended by itself.")
                if time.perf_counter() > end:
                    raise RuntimeError(f"`events --follow` did not print {event} within {_TIMEOUT_SECONDS} s.")
                await asyncio.sleep(0.01)

    async def _read(self, output: asyncio.StreamReader) -> None:
        async for line in output:
            entry = _entry(line)
            if entry.match is not None and entry.seq is not None:
                self.appeared.setdefault((entry.match, entry.seq), time.perf_counter())


@asynccontextmanager
async def following(database_url: str) -> AsyncIterator[Follower]:
    environment = servers.without_settings() | servers.uno_environment(database_url)
    environment.pop("PYTHONUNBUFFERED", None)  # It would hide a missing flush.
    process = await asyncio.create_subprocess_exec(
        *servers.UNO, "events", "--follow", env=environment, stdout=asyncio.subprocess.PIPE
    )
    assert process.stdout
    follower = Follower(process.stdout)
    try:
        yield follower
    finally:
        follower.reading.cancel()
        if process.returncode is None:
            process.terminate()
        await asyncio.wait([follower.reading])
        await process.communicate()
