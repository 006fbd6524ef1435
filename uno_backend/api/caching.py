"""Conditional requests, and the headers that every answer carries."""

import hashlib

from flask import Response, request
from werkzeug.http import parse_etags


def finish(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    if response.direct_passthrough or response.status_code == 304:  # A static file, with headers of its own.
        return response
    environ = request.environ
    if response.status_code != 200 or environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
        headers["Cache-Control"] = "no-store"
        return response

    # The body's hash rather than the version: names and deadlines change without an event.
    tag = hashlib.sha256(response.get_data()).hexdigest()[:24]
    headers["ETag"] = f'W/"{tag}"'
    headers["Cache-Control"] = "private, no-cache"
    known = environ.get("HTTP_IF_NONE_MATCH")
    if known and parse_etags(known).contains_weak(tag):
        response.status_code = 304
    return response
