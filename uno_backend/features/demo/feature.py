import click
from tqdm import tqdm

from uno_backend.core.features import Feature
from uno_backend.core.operator import database
from uno_backend.features.demo import filling


@click.command()
@click.option("--players", default=12, type=click.IntRange(2, 1_000_000))
@click.option("--matches", default=200, type=click.IntRange(1))
def demo(players: int, matches: int) -> None:
    """Add guests and played matches. They are rated and stay for good, so use a database of its own."""
    with database(migrate=True) as db:
        *_, last = tqdm(filling.fill(db, players, matches), "matches", matches, unit="", mininterval=0.5)
    click.echo(f"Added {players} players and {matches} matches. The latest is {last}.")


FEATURE = Feature(commands=[demo])
