"""The long fault run: `python -m tests.faults`."""

import signal
import sys
import time
from contextlib import ExitStack

import click
from tqdm import tqdm

from tests.faults.faults import KINDS
from tests.faults.figures import figures
from tests.faults.run import deal, run
from tests.faults.site import open_site
from tests.faults.slow import begun


@click.command()
@click.option("--faults", type=click.IntRange(1), default=200, show_default=True, help="How many, in all.")
@click.option("--seed", default=1, show_default=True)
@click.option("--database", type=click.Choice(list(KINDS)), help="Only this one.")
def main(faults, seed, database):
    """Play through real servers while faults strike, then check that nothing was lost, doubled or left stuck."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers and the mount go too.
    databases = [database] if database else list(KINDS)
    dealt = deal([(name, fault) for name in databases for fault in KINDS[name]], faults, seed)
    is_sound = True
    for name in databases:
        began, own = time.monotonic(), [fault for where, fault in dealt if where == name]
        with tqdm(total=len(own), desc=name, unit="fault", leave=False) as bar:
            outcome = run(name, own, seed, on_blow=lambda _, bar=bar: bar.update())
        click.echo(f"\n{name}, seed {seed}, {time.monotonic() - began:.0f} seconds")
        click.echo("\n".join(figures(outcome)))
        is_sound &= not outcome.findings
    click.echo(f"\nseconds from SIGTERM to exit, with stalled clients: {_seconds_to_stop():.2f}")
    sys.exit(0 if is_sound else 1)


def _seconds_to_stop():
    with open_site("sqlite", servers=1, megabytes=16) as site, ExitStack() as stack:
        [server] = site.servers
        for _ in range(8):
            stack.enter_context(begun(server, "/v1/players", {"name": "Ada"}))
        began = time.monotonic()
        server.stop()
        return time.monotonic() - began


if __name__ == "__main__":
    main()
