"""The metrics, for whoever has the operator's token."""

import hmac
from contextlib import suppress

from flask import Response, abort, request

from uno_backend import metrics
from uno_backend.api import parsing
from uno_backend.api.replies import Reply
from uno_backend.api.routing import Routes
from uno_backend.api.services import Services, services
from uno_backend.api.threads import at_length
from uno_backend.errors import Refused, Unavailable
from uno_backend.metrics import Gauge
from uno_backend.store import backlog

routes = Routes("monitoring")


@routes.get("/metrics")
def get_metrics() -> Response:
    token = services().db.settings.metrics_token or abort(404)
    if not hmac.compare_digest(parsing.bearer_token(request).encode(), token.encode()):
        raise Refused("unauthorized", "Authorization: This is not the token for metrics.")
    return at_length(lambda: Reply(metrics.exposition(_gauges(services())), kind=metrics.CONTENT_TYPE))


def _gauges(shared: Services) -> list[Gauge]:
    lags: dict[str, float] = {}
    with suppress(Unavailable):  # The rest matters all the more then.
        lags = shared.db.read(backlog.lags)
    waiters = shared.counters.waiters() if shared.counters else 0
    return [
        Gauge("database_up", "Whether the database answers.", None, {"": bool(lags)}),
        Gauge("waiters", "Long polls and streams that are waiting.", None, {"": waiters}),
        Gauge("job_lag_seconds", "How long the oldest piece of background work has been due.", "job", lags),
    ]
