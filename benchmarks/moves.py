"""Moves per second, against boardgame.io and the floor."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from benchmarks import boardgame, floor, servers
from benchmarks.players import Pair, register_pairs
from benchmarks.runs import Contender, compare, print_ratio
from benchmarks.setup import Setup


@asynccontextmanager
async def _pairs(port: int) -> AsyncIterator[list[Pair]]:
    yield await register_pairs(port)


def main(setup: Setup) -> None:
    contenders = {}
    for kind in setup.kinds:
        fresh, database = partial(setup.new_database, kind), setup.database_process(kind)
        contenders[kind] = Contender(lambda fresh=fresh: servers.uno(fresh()), _pairs, database)  # type: ignore[misc]
        contenders[f"floor on {kind}"] = Contender(lambda fresh=fresh: floor.server(fresh()), floor.movers, database)  # type: ignore[misc]
    installed = setup.new_folder()
    boardgame.install(installed)
    contenders["boardgame.io on FlatFile"] = Contender(
        lambda: boardgame.server(installed, setup.new_folder()), boardgame.pairs
    )
    contenders["boardgame.io in memory"] = Contender(lambda: boardgame.server(installed, None), boardgame.pairs)

    medians = compare(contenders, setup.rounds, setup.seconds)
    print_ratio(medians, "SQLite", "boardgame.io on FlatFile")
    print_ratio(medians, "SQLite", "boardgame.io in memory")
    for kind in setup.kinds:
        print_ratio(medians, kind, f"floor on {kind}")
        print(f"{kind}, p99 / p50: {medians[kind].p99 / medians[kind].p50:.1f}")
