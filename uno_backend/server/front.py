"""The way of a request through a worker: admit it, read it, run Flask, perhaps wait, answer, and record it."""

import random
import re
from time import perf_counter

from granian.rsgi import HTTPProtocol, Scope

from uno_backend import metrics
from uno_backend.core.limits.shared import Counters
from uno_backend.errors import Refused, overloaded
from uno_backend.http import problems, waiting
from uno_backend.http.problems import LOG_FIELDS
from uno_backend.http.replies import REQUEST_ID, common_headers
from uno_backend.server.bodies import Bodies
from uno_backend.server.bridge import Answer, Bridge, Environ, environ_of
from uno_backend.server.hub import Hub
from uno_backend.server.logs import Log
from uno_backend.server.waiters import Waiter
from uno_backend.times import now

MOST_UNDER_WAY = 512

_REQUESTS = metrics.Counter("requests", "Requests answered.", "method", "route", "status")
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
# No underscore, so that a token sent in this header by mistake stays out of the log.
_is_request_id = re.compile(r"[A-Za-z0-9.:-]{1,64}").fullmatch


class Front:
    def __init__(self, bridge: Bridge, hub: Hub, counters: Counters, log: Log) -> None:
        self._bridge = bridge
        self._hub = hub
        self._counters = counters
        self._log = log
        self._bodies = Bodies()
        self._under_way = 0

    async def serve(self, scope: Scope, client: HTTPProtocol) -> None:
        environ = environ_of(scope)
        given = environ.get("HTTP_X_REQUEST_ID", "")
        environ[REQUEST_ID] = given if _is_request_id(given) else f"{random.getrandbits(64):016x}"
        try:
            await self._bodies.read(environ, client)
            # A supervisor would restart a worker that is only busy, or that waits for its database.
            if self._under_way >= MOST_UNDER_WAY and environ["PATH_INFO"] != "/healthz":
                raise overloaded()
        except Refused as refusal:
            answer = _refusal(environ, refusal)
            self._record(environ, answer, 0)
            return client.response_bytes(*answer)

        tick, began = self._hub.tick, perf_counter()
        self._under_way += 1
        try:
            answer = await self._bridge.answer(environ)
        finally:
            self._under_way -= 1
        seconds = perf_counter() - began
        wait: waiting.Wait | None = environ.pop(waiting.KEY, None) if scope.method != "HEAD" else None
        if wait is not None and not self._counters.add_waiter(wait.client, wait.cap):
            answer, wait = _refusal(environ, waiting.too_many(wait), answer), None
        if wait is None:
            self._record(environ, answer, seconds)
            return client.response_bytes(*answer)
        try:
            answer = await Waiter(self._bridge, self._hub, environ, tick).serve(wait, answer, client)
        finally:
            self._counters.remove_waiter(wait.client, wait.cap)
            self._record(environ, answer, seconds)
        return None

    def _record(self, environ: Environ, answer: Answer, seconds: float) -> None:
        """Only what the program has vetted is logged: never a raw path, query, header or body."""
        method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "other"
        logged = environ.get(LOG_FIELDS, {})
        route = logged.get("route", "other")
        _REQUESTS.add(method, route, str(answer.status))
        metrics.time_request(method, route, seconds)
        if answer.status == 409:
            metrics.CONFLICTS.add(logged["code"])
        if self._log.shows_requests or answer.status == 500:
            self._log.put(
                {
                    "time": now(),
                    "level": "error" if answer.status == 500 else "info",
                    "message": "request",
                    "request_id": environ[REQUEST_ID],
                    "method": method,
                    "route": route,
                    "status": answer.status,
                    "ms": round(seconds * 1000, 1),
                    **logged,
                }
            )


def _refusal(environ: Environ, refusal: Refused, instead_of: Answer | None = None) -> Answer:
    """Without Flask. In place of an answer it keeps that one's CORS headers, or a browser would not show it."""
    status, pairs, body = problems.parts(environ, refusal)
    kept = [each for each in instead_of.headers if each[0].startswith("Access-Control-")] if instead_of else []
    return Answer(
        status, [("Content-Type", problems.CONTENT_TYPE), *common_headers(environ, now()), *pairs, *kept], body
    )
