"""`serve`."""

import click

from uno_backend import times
from uno_backend.cli.common import database
from uno_backend.notify import channels
from uno_backend.server import run
from uno_backend.settings import Settings


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(1, 65535))
@click.option("--workers", default=run.default_workers(), type=click.IntRange(1, 256), help="Processes.")
def serve(host: str, port: int, workers: int) -> None:
    """Migrate the database, then serve the API."""
    settings = Settings.from_environment()
    for name in channels.configured(settings):
        channels.load(name, settings, times.now)  # A wrong setting stops us here, and not each worker later.
    address = run.claim_address(host, port)
    with database(migrate=True):
        pass
    run.serve(settings, address, port, workers)
