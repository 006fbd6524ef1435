"""One request to one operation: authenticate, count, validate, handle, answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, ParamSpec

from flask import Request, Response
from marshmallow import Schema

from uno_backend.api import parsing
from uno_backend.api.problems import SEEN
from uno_backend.api.replies import Reply, encode
from uno_backend.api.services import Services
from uno_backend.api.threads import at_length
from uno_backend.errors import Refused
from uno_backend.limits.addresses import client_address
from uno_backend.limits.rates import PUBLIC_REQUESTS, REQUESTS, Rate
from uno_backend.matches import timers
from uno_backend.matches.company import Actor
from uno_backend.matches.writing import Outcome
from uno_backend.players import names, tokens
from uno_backend.store.ids import is_id
from uno_backend.store.receipts import Key
from uno_backend.store.transaction import Tx

P = ParamSpec("P")

RESUMED = "uno.resumed"
"""In the environ of a request that has been waiting, and is run again."""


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
    """What a handler gets: the caller, the query and the body, all checked."""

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
            return respond() if self._operation.quick else at_length(respond)
        except Refused:
            if self._is_trusted:  # A token that is no longer good must learn that, and nothing else.
                self._authenticate()
            raise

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

    def count(self, rate: Rate) -> None:
        """Counts this request against a limit, or refuses it."""
        if self._limiter is None:
            return
        client = self.me if rate.per == "player" else self.address
        if rate.per == "name and address":
            client += " " + names.key(names.clean(self.body["name"]))
        self._limiter.take(rate, client)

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
