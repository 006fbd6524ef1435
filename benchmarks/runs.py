"""Running contenders in turn, and tabling the results."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager, ExitStack
from typing import NamedTuple

import psutil
import uvloop
from tqdm import tqdm

from benchmarks import servers
from benchmarks.players import Client, percentile, play

_WARM_UP_SECONDS = 3


class Contender(NamedTuple):
    server: Callable[[], AbstractContextManager[servers.Server]]
    clients: Callable[[int], AbstractAsyncContextManager[Sequence[Client]]]
    database: psutil.Process | None = None


class Run(NamedTuple):
    per_second: float
    p50: float
    p99: float
    server_cpu: float
    """Seconds per request, with the database's."""
    client_load: float
    """The share of one core that the load generator took."""


def compare(contenders: Mapping[str, Contender], rounds: int, seconds: float) -> dict[str, Run]:
    """Prints a table, and returns the medians. Short turns spread a machine's changes of pace over all contenders."""
    runs: dict[str, list[Run]] = {name: [] for name in contenders}
    with ExitStack() as stack:
        running = {start: stack.enter_context(start()) for start in {each.server for each in contenders.values()}}
        for contender in contenders.values():
            uvloop.run(_run(contender, running[contender.server], _WARM_UP_SECONDS))
        for _ in tqdm(range(rounds), "rounds"):
            for name, contender in contenders.items():
                runs[name].append(uvloop.run(_run(contender, running[contender.server], seconds)))

    medians = {name: Run(*map(statistics.median, zip(*each, strict=True))) for name, each in runs.items()}
    print("\n| | per second | spread | p50 ms | p99 ms | server CPU, µs each | load generator's core |")
    print("| --- " * 7 + "|")
    for name, run in medians.items():
        spread = f"{min(runs[name]).per_second:,.0f} to {max(runs[name]).per_second:,.0f}"
        print(
            f"| {name} | {run.per_second:,.0f} | {spread} | {run.p50 * 1e3:.1f} | {run.p99 * 1e3:.1f} "
            f"| {run.server_cpu * 1e6:,.0f} | {run.client_load:.0%} |"
        )
    return medians


def print_ratio(medians: Mapping[str, Run], name: str, other: str) -> None:
    if name in medians and other in medians:
        print(f"{name} / {other}: {medians[name].per_second / medians[other].per_second:.2f}")


async def _run(contender: Contender, server: servers.Server, seconds: float) -> Run:
    def clocks() -> tuple[float, float, float]:
        database = servers.cpu_seconds(contender.database) if contender.database else 0
        return time.perf_counter(), server.cpu_seconds() + database, time.process_time()

    async with contender.clients(server.port) as clients:
        before = clocks()
        latencies = await play(clients, seconds)
        wall, server_cpu, own_cpu = (now - then for now, then in zip(clocks(), before, strict=True))
    count = len(latencies)
    return Run(
        count / wall, percentile(latencies, 0.5), percentile(latencies, 0.99), server_cpu / count, own_cpu / wall
    )
