"""How a route waits without a fiber or a thread.

It answers at once with what there is, and leaves a `Wait` in the WSGI environ. The server then holds the answer
back, and asks the route again when there is news.
"""

from contextlib import suppress
from typing import NamedTuple

from uno_backend.api import parsing
from uno_backend.api.call import Call
from uno_backend.errors import Refused
from uno_backend.limits.rates import WAITERS
from uno_backend.players import tokens

KEY = "uno.wait"


class Wait(NamedTuple):
    topic: str
    """The id of a match or a player."""
    mark: int
    """News is a version or a stamp past this one."""
    seconds: float
    """When to ask again without news. Negative if there is more to fetch right away."""
    client: str
    cap: int
    streams: bool = False
    """Send this answer now, and append the later ones to it."""


def ask(call: Call, topic: str, mark: int, seconds: float, streams: bool = False) -> None:
    if seconds:
        client, cap = ("", 0) if call.resumed or not call.db.settings.rate_limits else _client(call)
        call.request.environ[KEY] = Wait(topic, mark, seconds, client, cap, streams)


def too_many(wait: Wait) -> Refused:
    detail = f"You already have {wait.cap} requests waiting. One on /v1/me/sync covers all your matches."
    return Refused("rate_limited", detail, retry_after=5)


def _client(call: Call) -> tuple[str, int]:
    """A token is optional on public routes. It gives a player room of their own behind a crowded address."""
    with suppress(Refused):
        token = parsing.bearer_token(call.request)
        return call.db.read(lambda tx: tokens.authenticate(tx, token)).player_id, WAITERS["player"]
    return call.address, WAITERS["address"]
