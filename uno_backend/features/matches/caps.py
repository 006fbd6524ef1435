"""How many matches one player may have waiting."""

from sqlalchemy import func, select

from uno_backend.core import player_locks
from uno_backend.errors import Refused
from uno_backend.features.matches.tables import SEATS_BY_STATUS, seats
from uno_backend.store.transaction import Tx

OPEN_MATCHES = 50
PENDING_CHALLENGES = 50
CHALLENGES_TO_ONE_PLAYER = 10
_RETRY_SECONDS = 60


def require_room(tx: Tx, player_id: str, opponent: str | None) -> None:
    """The player's lock makes the count exact across workers and servers."""
    if not tx.settings.rate_limits:
        return
    player_locks.lock(tx, [player_id])
    own = (seats.c.player_id == player_id) & (seats.c.status == "open") & (seats.c.seat == 0)
    counts = select(seats.c.opponent_id, func.count()).where(own, SEATS_BY_STATUS).group_by(seats.c.opponent_id)
    waiting = dict(iter(tx.execute(counts)))
    unaddressed = waiting.pop(None, 0)
    if opponent is None:
        _require(unaddressed, OPEN_MATCHES, "open matches")
    else:
        _require(sum(waiting.values()), PENDING_CHALLENGES, "pending challenges")
        _require(waiting.get(opponent, 0), CHALLENGES_TO_ONE_PLAYER, "pending challenges to this player")


def _require(count: int, cap: int, what: str) -> None:
    if count >= cap:
        detail = f"You already have {cap} {what}. Cancel one, or wait until one starts."
        raise Refused("rate_limited", detail, retry_after=_RETRY_SECONDS)
