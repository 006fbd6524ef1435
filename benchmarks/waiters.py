"""What 10,000 waiters cost when they arrive together and when they idle, and how soon a waiter has an event."""

import asyncio
import resource
import statistics
import time

import uvloop

from benchmarks import servers
from benchmarks.http import Connection
from benchmarks.players import Pair, percentile, play, register_pairs
from benchmarks.setup import Setup

_WAITERS = 10_000
_ROUNDS = 3
_SECONDS = 6  # Longer than the hub's polling interval, so that each round pays for a poll.
_WAKE_UPS = 500
_OPENED_AT_ONCE = 1000  # Fewer than the server's backlog.

_Waiter = tuple[Connection, asyncio.Future[bytes]]


async def measure(server: servers.Server) -> None:
    pairs = await register_pairs(server.port)
    opened = await asyncio.gather(*(_open_matches(pair, _WAITERS // len(pairs) + 1) for pair in pairs))
    quiet = [match_id for ids in opened for match_id in ids][:_WAITERS]
    await play(pairs, 2)

    ratios, sizes, delays, crowded = [], [], [], []
    for _ in range(_ROUNDS):
        alone = len(await play(pairs, _SECONDS))
        before = sum(server.worker_bytes())
        waiting, moves = await _park(server.port, quiet, pairs[0])
        crowded += moves
        sizes.append((sum(server.worker_bytes()) - before) / _WAITERS)
        ratios.append(len(await play(pairs, _SECONDS)) / alone)
        delays += await _wake_ups(server.port, pairs[0])
        assert not any(answer.done() for _, answer in waiting), "a waiter gave up during the round"
        for connection, _ in waiting:
            connection.close()
        await asyncio.sleep(2)

    # Later rounds reuse the memory that the first one took.
    print(f"memory per waiter: {max(sizes) / 1000:.1f} KB")
    p50, p99 = (percentile(crowded, share) * 1000 for share in (0.5, 0.99))
    print(f"a move while they all arrive: p50 {p50:.1f} ms, p99 {p99:.1f} ms, longest {max(crowded) * 1000:.0f} ms")
    print(f"moves beside them: {statistics.median(ratios):.0%} ({min(ratios):.0%} to {max(ratios):.0%})")
    p50, p99 = (percentile(delays, share) * 1000 for share in (0.5, 0.99))
    print(f"from sending a move to its waiter's answer: p50 {p50:.1f} ms, p99 {p99:.1f} ms")


async def _open_matches(pair: Pair, count: int) -> list[str]:
    return [(await pair.create()).id for _ in range(count)]


async def _park(port: int, match_ids: list[str], pair: Pair) -> tuple[list[_Waiter], list[float]]:
    """Sends all requests at once. Also returns how long each move took that was made while they were read."""
    connections: list[Connection] = []
    for start in range(0, len(match_ids), _OPENED_AT_ONCE):
        connections += await asyncio.gather(*(Connection.open(port) for _ in match_ids[start:][:_OPENED_AT_ONCE]))
    last = [await Connection.open(port) for _ in range(8)]  # Some for each worker.
    match, delays = await pair.start(), []
    waiting = [
        (connection, connection.get(f"/v1/matches/{match_id}/events?after=1&wait=60"))
        for connection, match_id in zip(connections, match_ids, strict=True)
    ]
    all_read = asyncio.gather(*(each.get(f"/v1/matches/{match_ids[0]}/events?wait=1") for each in last))
    while not all_read.done():
        if match.turn is None:
            match = await pair.start()
        began = time.perf_counter()
        match = await pair.move(match)
        delays.append(time.perf_counter() - began)
    await all_read
    await asyncio.sleep(2)
    return waiting, delays


async def _wake_ups(port: int, pair: Pair) -> list[float]:
    listeners = [await Connection.open(port) for _ in range(8)]  # Some share the mover's worker, some do not.
    match, delays = await pair.start(), []
    for number in range(_WAKE_UPS):
        if match.turn is None:
            match = await pair.start()
        news = listeners[number % len(listeners)].get(f"/v1/matches/{match.id}/events?after={match.version}&wait=60")
        await asyncio.sleep(0.003)
        began = time.perf_counter()
        moving = asyncio.ensure_future(pair.move(match))
        await news
        delays.append(time.perf_counter() - began)
        match = await moving
    return delays


def main(setup: Setup) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 2 * _WAITERS), most))
    for kind in setup.kinds:
        print(f"{kind}:")
        with servers.uno(setup.new_database(kind)) as server:
            uvloop.run(measure(server))
