"""One declaration per route, which both serves it and describes it in the OpenAPI document."""

from collections.abc import Callable
from typing import TypeVar

from flask import Blueprint, Response, request
from marshmallow import Schema

from uno_backend.api.call import Call, Operation
from uno_backend.api.schemas.fields import Nothing
from uno_backend.api.services import services
from uno_backend.limits.rates import Rate

Handler = TypeVar("Handler", bound=Callable[..., object])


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
    return Call(operation, services(), request._get_current_object()).run(ids)  # type: ignore[attr-defined]
