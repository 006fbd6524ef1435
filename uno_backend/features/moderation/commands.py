"""The commands that work on one account."""

import secrets
import sys

import click

from uno_backend.core.operator import database
from uno_backend.core.players import Player
from uno_backend.errors import OperatorError
from uno_backend.features.moderation import actions

_who = click.argument("who", metavar="PLAYER")


@click.group()
def player() -> None:
    """Rename, reset the password of, ban, unban or erase a player, given by name or id."""


@player.command()
@_who
@click.argument("new_name")
def rename(who: str, new_name: str) -> None:
    """Give a player another name."""
    with database() as db:
        click.echo(f"Renamed to {_shown(actions.rename(db, who, new_name))}.")


@player.command("reset-password")
@_who
@click.option("--ask", is_flag=True, help="Take the password from a prompt, or from standard input if that is piped.")
def reset_password(who: str, ask: bool) -> None:
    """Set a random password and print it, and log all the player's devices out."""
    with database() as db:
        password = _read_password() if ask else secrets.token_hex(10)
        changed = actions.reset_password(db, who, password)
    click.echo(f"{_shown(changed)} has a new password, and is logged out everywhere.", err=True)
    if not ask:
        click.echo(password)


@player.command()
@_who
def ban(who: str) -> None:
    """Lock a player out, take them off the boards and end their matches. If it is cut short, run it again."""
    with database() as db:
        banned, ended = actions.ban(db, who)
    click.echo(f"{_shown(banned)} is banned. Matches ended: {ended}.")


@player.command()
@_who
def unban(who: str) -> None:
    """Let a player back in, and put them back on the boards."""
    with database() as db:
        found = actions.unban(db, who)
    click.echo(f"{_shown(found)} {'was not' if found.banned_at is None else 'is no longer'} banned.")


@player.command()
@_who
def erase(who: str) -> None:
    """Delete an account for good, as its owner could. If it is cut short, run it again."""
    with database() as db:
        click.echo(f"{_shown(actions.erase(db, who))} is erased.")


def _read_password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("New password", hide_input=True, confirmation_prompt=True, err=True))
    try:
        return sys.stdin.buffer.readline(8192).decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        raise OperatorError("The password on standard input is not UTF-8.") from None


def _shown(found: Player) -> str:
    return f"{found.name} ({found.id})"
