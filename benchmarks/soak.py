"""Each worker's resident memory, minute by minute, under ten minutes of play at full speed."""

import asyncio
from contextlib import ExitStack

import uvloop

from benchmarks import servers
from benchmarks.players import play, register_pairs
from benchmarks.setup import Setup

_MINUTES = 10


async def _soak(kind: str, server: servers.Server) -> None:
    pairs, moves, sizes = await register_pairs(server.port), 0, []
    for _ in range(_MINUTES):
        moves += len(await play(pairs, 60))
        sizes.append(f"{max(server.worker_bytes()) / 1e6:.1f}")
    print(f"{kind}, {moves:,} moves. The larger worker, in MB: {', '.join(sizes)}")


async def _soak_all(running: dict[str, servers.Server]) -> None:
    await asyncio.gather(*(_soak(kind, server) for kind, server in running.items()))


def main(setup: Setup) -> None:
    with ExitStack() as stack:
        uvloop.run(
            _soak_all({kind: stack.enter_context(servers.uno(setup.new_database(kind))) for kind in setup.kinds})
        )
