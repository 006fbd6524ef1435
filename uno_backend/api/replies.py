"""Answers, with what applies to all of them: the server's time, conditional requests and compression."""

import hashlib
import zlib
from collections.abc import Iterable
from functools import lru_cache
from http import HTTPStatus
from typing import Any

import msgspec
from flask import Response, request
from werkzeug.datastructures import Headers
from werkzeug.http import parse_accept_header, parse_etags

from uno_backend.api.services import services
from uno_backend.times import rfc3339

JSON = "application/json"
EVENT_STREAM = "text/event-stream; charset=utf-8"
SERVER_TIME = "Server-Time"
REQUEST_ID = "uno.request_id"
"""In the environ, from the server."""

Pairs = list[tuple[str, str]]

encode = msgspec.json.Encoder().encode

# Below this an answer is one packet anyway. It also keeps tokens, whose answers are small, from being compressed.
_GZIP_FROM = 1024
_GZIP_WRAPPER = 16
_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}


class Reply(Response):
    """The finished answer to the present request. Werkzeug's own cost a quarter of a read, for its generality.

    `pairs` are headers that the program made, never a user's text: they are sent unchecked.
    """

    status_code = 200

    def __init__(self, body: bytes, status: int = 200, kind: str = JSON, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self.headers = Headers()  # For extensions to add to.
        environ = request.environ
        self.pairs = [*pairs, *common_headers(environ, services().db.now())]
        self.status_code, self.body = status, body
        if status == 200 and kind != EVENT_STREAM:
            self._negotiate(environ)
        else:
            self.pairs.append(("Cache-Control", "no-store"))
        if self.status_code not in (204, 304):
            self.pairs += [("Content-Type", kind), ("Content-Length", str(len(self.body)))]

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        start_response(_STATUS_LINES[self.status_code], [*self.pairs, *self.headers])
        return () if environ["REQUEST_METHOD"] == "HEAD" else (self.body,)

    def _negotiate(self, environ: dict[str, Any]) -> None:
        self.pairs.append(("Vary", "Accept-Encoding"))
        if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            # The body's hash rather than the version: names and deadlines change without an event.
            tag = hashlib.sha256(self.body).hexdigest()[:24]
            self.pairs += [("ETag", f'W/"{tag}"'), ("Cache-Control", "private, no-cache")]
            if (known := environ.get("HTTP_IF_NONE_MATCH")) and parse_etags(known).contains_weak(tag):
                self.status_code, self.body = 304, b""
        else:
            self.pairs.append(("Cache-Control", "no-store"))
        if len(self.body) >= _GZIP_FROM and _takes_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")[:200]):
            self.body = _gzip(self.body)
            self.pairs.append(("Content-Encoding", "gzip"))


def common_headers(environ: dict[str, Any], now: int) -> Pairs:
    pairs = [(SERVER_TIME, rfc3339(now)), ("X-Content-Type-Options", "nosniff")]
    return [*pairs, ("X-Request-Id", environ[REQUEST_ID])] if REQUEST_ID in environ else pairs


def _gzip(body: bytes) -> bytes:
    # A window no larger than the body needs: setting up the full one costs more than compressing a match.
    window = min(len(body).bit_length(), 15)
    packer = zlib.compressobj(3, wbits=_GZIP_WRAPPER + window, memLevel=window - 7)
    return packer.compress(body) + packer.flush()


@lru_cache(64)
def _takes_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0
