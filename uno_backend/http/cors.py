"""The headers that let a page from another origin read an answer."""

import re
from typing import Any

from flask import Flask

from uno_backend.http.replies import SERVER_TIME, Pairs

_EXPOSED = sorted(["ETag", "Retry-After", "X-Request-Id", SERVER_TIME])


class Cors:
    def __init__(self, origins: tuple[str, ...]) -> None:
        # Patterns, or Flask-CORS would guess which origins are meant as one.
        self._patterns = [re.compile(".*" if each == "*" else re.escape(each) + r"\Z") for each in origins]

    def install(self, app: Flask) -> None:
        if self._patterns:
            from flask_cors import CORS

            CORS(app, origins=self._patterns, expose_headers=_EXPOSED, max_age=7200, always_send=False)

    def headers(self, environ: dict[str, Any]) -> Pairs:
        """The same, for an answer that is made without Flask."""
        origin = environ.get("HTTP_ORIGIN", "")
        if not (origin and origin.isascii() and any(each.match(origin) for each in self._patterns)):
            return []
        return [
            ("Access-Control-Allow-Origin", origin),
            ("Access-Control-Expose-Headers", ", ".join(_EXPOSED)),
            ("Vary", "Origin"),
        ]
