"""What applies to every answer: the server's time, conditional requests, compression and CORS."""

import hashlib
import re
import zlib
from functools import lru_cache, partial

from flask import Flask, Response, request
from werkzeug.http import parse_accept_header, parse_etags

from uno_backend.store.database import Database
from uno_backend.times import rfc3339

SERVER_TIME = "Server-Time"

# Below this an answer is one packet anyway. It also keeps tokens, whose answers are small, from being compressed.
_GZIP_FROM = 1024
_GZIP_WRAPPER = 16


def install(app: Flask, db: Database) -> None:
    app.after_request(partial(_finish, db))
    if db.settings.cors_origins:
        from flask_cors import CORS

        # Patterns, or Flask-CORS would guess which origins are meant as one.
        origins = [re.compile(".*" if each == "*" else re.escape(each) + r"\Z") for each in db.settings.cors_origins]
        CORS(app, origins=origins, expose_headers=["ETag", "Retry-After", SERVER_TIME], max_age=7200, always_send=False)


def _finish(db: Database, response: Response) -> Response:
    headers, environ = response.headers, request.environ
    headers.add(SERVER_TIME, rfc3339(db.now()))
    headers.add("X-Content-Type-Options", "nosniff")
    if response.direct_passthrough or response.status_code == 304:  # A static file, with headers of its own.
        return response
    if response.status_code != 200 or response.mimetype == "text/event-stream":
        headers.add("Cache-Control", "no-store")
        return response

    body = response.get_data()
    headers.add("Vary", "Accept-Encoding")
    if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
        # The body's hash rather than the version: names and deadlines change without an event.
        tag = hashlib.sha256(body).hexdigest()[:24]
        headers.add("ETag", f'W/"{tag}"')
        headers.add("Cache-Control", "private, no-cache")
        if (known := environ.get("HTTP_IF_NONE_MATCH")) and parse_etags(known).contains_weak(tag):
            response.status_code = 304
            return response
    else:
        headers.add("Cache-Control", "no-store")
    if len(body) >= _GZIP_FROM and _takes_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")[:200]):
        # A window no larger than the body needs: setting up the full one costs more than compressing a match.
        window = min(len(body).bit_length(), 15)
        packer = zlib.compressobj(3, wbits=_GZIP_WRAPPER + window, memLevel=window - 7)
        response.set_data(packer.compress(body) + packer.flush())
        headers.add("Content-Encoding", "gzip")
    return response


@lru_cache(64)
def _takes_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted)["gzip"] > 0
