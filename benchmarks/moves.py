"""Moves per second, against boardgame.io and the floor."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from benchmarks import boardgame, floor, servers
from benchmarks.http import Connection
from benchmarks.players import Pair, register_pairs
from benchmarks.runs import Contender, compare, print_ratio
from benchmarks.setup import Setup


@asynccontextmanager
async def same_pairs(tokens: list[list[str]], port: int) -> AsyncIterator[list[Pair]]:
    """The same players in every turn."""
    if not tokens:
        tokens += [pair.tokens for pair in await register_pairs(port)]
    yield [Pair(await Connection.open(port), each) for each in tokens]


def main(setup: Setup) -> None:
    contenders = {}
    for kind in setup.kinds:
        database = setup.database_process(kind)
        contenders[kind] = Contender(partial(servers.uno, setup.new_database(kind)), partial(same_pairs, []), database)
        bare = partial(floor.server, setup.new_database(kind))
        contenders[f"floor on {kind}"] = Contender(bare, floor.movers, database)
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
