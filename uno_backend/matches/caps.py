"""How many matches one player may have waiting."""

from sqlalchemy import bindparam, func, select

from uno_backend.errors import Refused
from uno_backend.store.sql import Sql
from uno_backend.store.tables import SEATS_BY_STATUS, seats
from uno_backend.store.transaction import Tx

OPEN_MATCHES = 50
PENDING_CHALLENGES = 50
CHALLENGES_TO_ONE_PLAYER = 10
_RETRY_SECONDS = 60

_WAITING = Sql(
    select(seats.c.opponent_id, func.count())
    .where(seats.c.player_id == bindparam("player"), seats.c.status == "open", seats.c.seat == 0, SEATS_BY_STATUS)
    .group_by(seats.c.opponent_id)
)


def require_room(tx: Tx, player_id: str, opponent: str | None) -> None:
    """The player must be locked, which makes the count exact across workers and servers."""
    if not tx.settings.rate_limits:
        return
    waiting = dict(tx.all(_WAITING, player=player_id))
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
