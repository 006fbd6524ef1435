"""Every rate limit, and the arithmetic that they share."""

import math
from typing import Literal, NamedTuple

from uno_backend.errors import Refused
from uno_backend.times import MINUTE, SECOND


class Rate(NamedTuple):
    """`burst` requests at once, and then one per `interval`."""

    what: str
    per: Literal["player", "address", "name and address"]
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
NEW_MATCHES = Rate("new matches", "player", 200, 5 * SECOND, everywhere=False)
REGISTRATIONS = Rate("registrations", "address", 200, 10 * SECOND)
LOG_INS = Rate("log-ins", "address", 200, 3 * SECOND)
GUESSES = Rate("log-ins", "name and address", 20, 30 * SECOND)
ACCOUNT_CHANGES = Rate("account changes", "player", 30, MINUTE)
EXPORTS = Rate("export pages", "player", 100, 2 * SECOND)
HINTS = Rate("hints", "address", 300, SECOND // 5, everywhere=False)
ANALYSES = Rate("new analyses", "address", 200, SECOND, everywhere=False)
LONG_ANALYSES = Rate("new analyses of long matches", "address", 30, MINUTE)

WAITERS = {"player": 100, "address": 1000}
