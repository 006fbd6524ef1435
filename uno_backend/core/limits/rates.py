"""Rate limits: their arithmetic, and those that apply to all routes. A feature declares its own beside its routes."""

import math
from typing import NamedTuple

from uno_backend.errors import Refused
from uno_backend.times import SECOND


class Rate(NamedTuple):
    """`burst` requests at once, and then one per `interval`."""

    what: str
    per: str
    """`player` or `address`, or other words if the route names the client itself; see `Call.count`."""
    burst: int
    interval: int
    everywhere: bool = True
    """Counted in the database, for all servers. Otherwise in memory, for the workers of one."""

    def take(self, clear_at: int, now: int) -> int:
        """Admits a request, or raises. `clear_at` is when the client's whole burst is back; returns the new one."""
        allowance = self.burst * self.interval
        # The minimum keeps a clock that was set back from locking anybody out for long.
        clear_at = min(max(clear_at, now), now + allowance) + self.interval
        if (early := clear_at - now - allowance) > 0:
            seconds = math.ceil(early / SECOND)
            detail = f"Too many {self.what} for this {self.per}. Try again in {seconds} s."
            raise Refused("rate_limited", detail, retry_after=seconds)
        return clear_at


REQUESTS = Rate("requests", "player", 400, SECOND // 20, everywhere=False)
PUBLIC_REQUESTS = Rate("requests", "address", 2000, SECOND // 200, everywhere=False)

WAITERS = {"player": 100, "address": 1000}
