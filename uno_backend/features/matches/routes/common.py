"""What the routes that change a match share."""

from typing import Any

from uno_backend.core.limits.rates import Rate
from uno_backend.features.matches import timers
from uno_backend.features.matches.writing import OUTCOME, Outcome, Overdue
from uno_backend.game import Options
from uno_backend.game.options import may_be_rated
from uno_backend.http.call import Call
from uno_backend.store.database import Work
from uno_backend.times import SECOND

NEW_MATCHES = Rate("new matches", "player", 200, 5 * SECOND, everywhere=False)


def write(call: Call, work: Work[Outcome]) -> Outcome:
    """Like `timers.write`, for a request."""
    try:
        return call.write(work, OUTCOME)
    except Overdue as late:
        timers.end_overdue(call.db, late)
        return call.write(work, OUTCOME)


def options(body: dict[str, Any]) -> Options:
    rated = body.get("rated", may_be_rated(body["turn_seconds"]))
    return Options(body["target_score"], body["turn_seconds"], rated, body["uno_call"], body["listed"])
