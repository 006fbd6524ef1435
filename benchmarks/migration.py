"""The time and peak memory of `uno-backend migrate`, from the release's schema."""

from benchmarks import commands, old_database
from benchmarks.release_setup import ReleaseSetup


def main(setup: ReleaseSetup) -> None:
    for kind in setup.kinds:
        url, events = old_database.filled(setup, kind, setup.events)
        cost = commands.run(url, "migrate")
        print(f"{kind}, {events:,} events: {cost.seconds:.1f} s, {cost.peak_bytes / 1e6:.0f} MB", flush=True)
