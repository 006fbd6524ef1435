"""What all requests of a worker share."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from flask import current_app

from uno_backend.bots.thinker import Thinker
from uno_backend.limits.limiter import Limiter
from uno_backend.limits.shared import Counters
from uno_backend.players import tokens
from uno_backend.recent import Recent
from uno_backend.store.database import Database


@dataclass(frozen=True)
class Services:
    db: Database
    counters: Counters | None
    limiter: Limiter | None
    thinker: Thinker
    board_pages: Recent[Hashable, tuple[int, bytes]] = field(default_factory=lambda: Recent(64))
    callers: Recent[str, tokens.Caller] = field(default_factory=lambda: Recent(10_000))


def services() -> Services:
    found: Services = current_app.extensions["uno"]
    return found
