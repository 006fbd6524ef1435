"""One declaration per route, which both serves it and describes it in the OpenAPI document."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from flask import Blueprint, Request, Response, current_app, request
from marshmallow import Schema

from uno_backend import fibers
from uno_backend.api import parsing
from uno_backend.api.problems import SEEN
from uno_backend.api.replies import Reply, encode
from uno_backend.api.schemas.fields import Nothing
from uno_backend.bots.thinker import Thinker
from uno_backend.errors import Refused, overloaded
from uno_backend.limits.addresses import client_address
from uno_backend.limits.limiter import Limiter
from uno_backend.limits.rates import PUBLIC_REQUESTS, REQUESTS, Rate
from uno_backend.limits.shared import Counters
from uno_backend.matches import timers
from uno_backend.matches.company import Actor
from uno_backend.matches.writing import Outcome
from uno_backend.players import names, tokens
from uno_backend.recent import Recent
from uno_backend.store.database import Database
from uno_backend.store.ids import is_id
from uno_backend.store.receipts import Key
from uno_backend.store.transaction import Tx

T = TypeVar("T")
P = ParamSpec("P")
Handler = TypeVar("Handler", bound=Callable[..., object])

RESUMED = "uno.resumed"
"""In the environ of a request that has been waiting, and is run again."""

THREADS = 8
_THREADS = ThreadPoolExecutor(THREADS, "request")
MOST_ON_THREADS = 128  # So that slow requests never take all of a worker's room.
_ROOM_ON_THREADS = threading.BoundedSemaphore(MOST_ON_THREADS)


@dataclass(frozen=True)
class Services:
    db: Database
    counters: Counters | None
    limiter: Limiter | None
    thinker: Thinker
    board_pages: Recent[Hashable, tuple[int, bytes]] = field(default_factory=lambda: Recent(64))
    callers: Recent[str, tokens.Caller] = field(default_factory=lambda: Recent(10_000))


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    handler: Callable[..., object]
    status: int
    returns: type[Schema] | None
    body: Schema | None
    query: Schema
    auth: bool
    keyed: bool
    refusals: tuple[str, ...]
    rates: tuple[Rate, ...]
    streams: bool
    pending: type[Schema] | None
    """What a 202 holds."""
    quick: bool
    """Its handler takes a millisecond or so, and blocks only in the store. So it needs no thread; see `fibers`."""
    rechecks_token: bool
    """It succeeds only through `LockedMatch.once`, which checks the token. So one seen before needs no read first."""


class Call:
    """A request that has been authenticated and validated."""

    caller: tokens.Caller

    def __init__(self, operation: Operation, services: Services, request: Request) -> None:
        self.db = services.db
        self.services = services
        self.request = request
        self._operation = operation
        self.resumed = RESUMED in request.environ
        self._limiter = None if self.resumed else services.limiter
        self._is_trusted = False

    def run(self, ids: dict[str, str]) -> Response:
        try:
            self._admit(ids)
            respond = partial(self._respond, ids)
            return respond() if self._operation.quick else self.at_length(respond)
        except Refused:
            if self._is_trusted:  # A token that is no longer good must learn that, and nothing else.
                self._authenticate()
            raise

    def _admit(self, ids: dict[str, str]) -> None:
        operation, request = self._operation, self.request
        seen = request.environ[SEEN] = {"route": operation.path} | {k: v for k, v in ids.items() if is_id(v)}
        if operation.auth:
            self._authenticate(may_trust=operation.rechecks_token)
            seen["caller"] = self.me
            self.count(REQUESTS)
        elif operation.path.startswith("/v1/"):
            self.count(PUBLIC_REQUESTS)
        self.query = parsing.query(request, operation.query)
        self.body = parsing.body(request, operation.body) if operation.body else {}
        self.key = parsing.idempotency_key(request) if operation.keyed else None
        for rate in operation.rates:
            self.count(rate)
        for name, value in ids.items():
            if not is_id(value):
                raise Refused("not_found", f"{name}: This is not an id.")

    def _respond(self, ids: dict[str, str]) -> Response:
        answer = self._operation.handler(self, **ids)
        if isinstance(answer, Response):
            return answer
        return Reply(b"", 204) if answer is None else Reply(encode(answer), self._operation.status)

    @property
    def address(self) -> str:
        environ = self.request.environ
        forwarded_for = environ.get("HTTP_X_FORWARDED_FOR", "")
        return client_address(environ.get("REMOTE_ADDR", ""), forwarded_for, self.db.settings.trusted_proxies)

    @property
    def me(self) -> str:
        return self.caller.player_id

    def play(
        self, use_case: Callable[Concatenate[Tx, Actor, P], Outcome], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome:
        """Runs a use case as the caller, under their idempotency key."""
        actor = self._actor()
        return timers.write(self.db, lambda tx: use_case(tx, actor, *args, **kwargs))

    @staticmethod
    def at_length(work: Callable[[], T]) -> T:
        """Runs what may take long without holding up the quick requests."""
        if not _ROOM_ON_THREADS.acquire(blocking=False):
            raise overloaded()
        try:
            return fibers.on_thread(work, _THREADS)
        finally:
            _ROOM_ON_THREADS.release()

    def count(self, rate: Rate) -> None:
        """Counts this request against a limit, or refuses it."""
        if self._limiter is None:
            return
        client = self.me if rate.per == "player" else self.address
        if rate.per == "name and address":
            client += " " + names.key(names.clean(self.body["name"]))
        self._limiter.take(rate, client)

    def _authenticate(self, may_trust: bool = False) -> None:
        callers = self.services.callers
        try:
            token = parsing.bearer_token(self.request)
            known = callers.get(token) if may_trust else None
            self._is_trusted = known is not None
            if known is None:
                callers.forget(token)
                known = self.db.read(lambda tx: tokens.authenticate(tx, token))
                callers.put(token, known)
        except Refused:
            self.count(PUBLIC_REQUESTS)
            raise
        self.caller = known

    def _actor(self) -> Actor:
        if self.key is None:
            return Actor(self.me, None, self.caller.token_id)
        # From the parsed body without its defaults: neither spacing nor order, nor a field that a later release
        # adds, makes it another request.
        fields = self._operation.body.fields if self._operation.body else {}
        chosen = sorted(item for item in self.body.items() if item[1] != fields[item[0]].load_default)
        asked = repr((self._operation.handler.__name__, self.request.view_args, chosen))
        return Actor(self.me, Key.of(self.key, asked), self.caller.token_id)


class Routes(Blueprint):
    """A blueprint whose handlers take a `Call` and return what to send as JSON.

    A handler's name is its operation id, which generated clients make a function name: it never changes.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name, __name__)
        self.operations: list[Operation] = []

    def operation(
        self,
        method: str,
        path: str,
        *,
        returns: type[Schema] | None = None,
        status: int = 200,
        body: type[Schema] | None = None,
        query: type[Schema] = Nothing,
        auth: bool = False,
        keyed: bool = False,
        refusals: tuple[str, ...] = (),
        rates: tuple[Rate, ...] = (),
        streams: bool = False,
        pending: type[Schema] | None = None,
        quick: bool = False,
        rechecks_token: bool = False,
    ) -> Callable[[Handler], Handler]:
        if body is None and method != "GET":
            body = Nothing

        def register(handler: Handler) -> Handler:
            takes_key = keyed or (auth and method == "POST")
            operation = Operation(
                method,
                path,
                handler,
                status,
                returns,
                body() if body else None,
                query(),
                auth,
                takes_key,
                refusals,
                rates,
                streams,
                pending,
                quick,
                rechecks_token,
            )
            self.operations.append(operation)
            self.add_url_rule(path, handler.__name__, lambda **ids: _serve(operation, ids), methods=[method])
            return handler

        return register


def _serve(operation: Operation, ids: dict[str, str]) -> Response:
    return Call(operation, current_app.extensions["uno"], request._get_current_object()).run(ids)  # type: ignore[attr-defined]
