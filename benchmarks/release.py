"""Moves and reads of this checkout, beside those of the release."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from benchmarks import commands, servers
from benchmarks.moves import same_pairs
from benchmarks.reads import READS, readers
from benchmarks.release_setup import ReleaseSetup
from benchmarks.runs import Contender, Run, compare

_DEMO = ("demo", "--players", "2000", "--matches", "1500")
_NEW, _OLD = "this checkout", "release"


async def _lists_of_matches(port: int) -> list[str]:
    """Finished ones, so that the matches which other turns start do not change the list."""
    return ["/v1/matches?status=finished&limit=50"]


_ALL_READS = {**READS, "a list of 50 matches": _lists_of_matches}


def _demo_backup(setup: ReleaseSetup) -> str:
    url, file = setup.new_database("SQLite"), str(setup.new_folder() / "backup")
    for arguments in (("migrate",), _DEMO, ("backup", file)):
        commands.run(url, *arguments, code=setup.release)
    return file


def _sides(setup: ReleaseSetup) -> dict[str, Path]:
    return {_NEW: servers.CHECKOUT, _OLD: setup.release}


def _compare_moves(setup: ReleaseSetup, kind: str) -> dict[str, Run]:
    contenders = {}
    for side, code in _sides(setup).items():
        server = partial(servers.uno, setup.new_database(kind), code)
        contenders[f"moves, {kind}, {side}"] = Contender(server, partial(same_pairs, []), setup.database_process(kind))
    return compare(contenders, setup.rounds, setup.seconds)


def _compare_reads(setup: ReleaseSetup, kind: str, backup: str) -> dict[str, Run]:
    """Both sides start from the release's schema with the same rows. This checkout migrates its copy on `serve`."""
    starts = {}
    for side, code in _sides(setup).items():
        url = setup.new_database(kind)
        commands.run(url, "restore", backup, code=setup.release)
        starts[side] = partial(servers.uno, url, code)
    contenders = {
        f"{what}, {kind}, {side}": Contender(start, partial(readers, paths), setup.database_process(kind))
        for what, paths in _ALL_READS.items()
        for side, start in starts.items()
    }
    return compare(contenders, setup.rounds, setup.seconds / 2)


def _print_ratios(setup: ReleaseSetup, medians: Mapping[str, Run]) -> None:
    print(f"\n| {_NEW} / {setup.commit} | per second (more is better) | server CPU each (less is better) |")
    print("| --- " * 3 + "|")
    for kind in setup.kinds:
        for what in ("moves", *_ALL_READS):
            new, old = (medians[f"{what}, {kind}, {side}"] for side in (_NEW, _OLD))
            print(f"| {what}, {kind} | {new.per_second / old.per_second:.2f} | {new.server_cpu / old.server_cpu:.2f} |")


def main(setup: ReleaseSetup) -> None:
    backup = _demo_backup(setup)
    medians: dict[str, Run] = {}
    for kind in setup.kinds:
        medians |= _compare_moves(setup, kind) | _compare_reads(setup, kind, backup)
    _print_ratios(setup, medians)
