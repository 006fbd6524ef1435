"""Every error as an RFC 9457 problem."""

import logging
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from uno_backend.api.replies import Pairs, Reply, encode
from uno_backend.errors import Refused, Unavailable

CONTENT_TYPE = "application/problem+json"
SEEN = "uno.seen"
"""In the environ: what the log may say of a request, such as its route, its player and the code of its problem."""

STATUS_OF = {
    "unreadable_body": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "blocked": 403,
    "banned": 403,
    "not_found": 404,
    "not_ranked": 404,
    "method_not_allowed": 405,
    "stale_version": 409,
    "not_your_turn": 409,
    "match_not_active": 409,
    "match_not_open": 409,
    "match_not_over": 409,
    "name_taken": 409,
    "body_too_large": 413,
    "invalid_request": 422,
    "illegal_move": 422,
    "idempotency_key_reused": 422,
    "rate_limited": 429,
    "internal_error": 500,
    "unavailable": 503,
}

log = logging.getLogger(__name__)


def install(app: Flask) -> None:
    app.register_error_handler(Refused, problem)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(HTTPException, _http_error)


def problem(refusal: Refused) -> Response:
    status, pairs, body = parts(request.environ, refusal)
    return Reply(body, status, CONTENT_TYPE, pairs)


def parts(environ: dict[str, Any], refusal: Refused) -> tuple[int, Pairs, bytes]:
    environ.setdefault(SEEN, {})["code"] = refusal.code
    status = STATUS_OF[refusal.code]
    body: dict[str, object] = {
        "status": status,
        "title": HTTPStatus(status).phrase,
        "detail": refusal.detail,
        "code": refusal.code,
    }
    if refusal.fields:
        body["errors"] = refusal.fields
    pairs = [("WWW-Authenticate", "Bearer")] if status == 401 else []
    if refusal.retry_after is not None:
        pairs.append(("Retry-After", str(refusal.retry_after)))
    return status, pairs, encode(body)


def _unavailable(error: Unavailable) -> Response:
    log.warning("%s", error)
    detail = "The database does not answer. Send the same request again, with the same Idempotency-Key."
    return problem(Refused("unavailable", detail, retry_after=1))


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem(Refused("method_not_allowed", f"This path takes {allowed}, not {request.method[:20]}."))
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        return problem(Refused("not_found", "There is no such path. /openapi.json lists them all."))
    if error.code is not None and error.code < 500:
        return problem(Refused("unreadable_body", "The request is malformed or was cut short."))
    return problem(Refused("internal_error", "The server failed. The cause is in its log."))
