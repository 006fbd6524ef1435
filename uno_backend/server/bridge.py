"""Runs Flask for an ASGI server, each request as a fiber."""

import io
import sys
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import unquote_to_bytes

from flask import Flask

from uno_backend.api.replies import REQUEST_ID
from uno_backend.fibers import Fibers
from uno_backend.server import logs

Scope = Mapping[str, Any]
Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[dict[str, Any]], Awaitable[None]]
Environ = dict[str, Any]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Bridge:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._fibers = Fibers()

    def answer(self, environ: Environ) -> Awaitable[Answer]:
        return self._fibers.run(partial(self._call, environ))

    def _call(self, environ: Environ) -> Answer:
        logs.request_id.set(environ[REQUEST_ID])
        started: list[Any] = []
        chunks = self._app(environ, lambda status, headers: started.extend((status, headers)))  # type: ignore[arg-type]
        try:
            body = b"".join(chunks)
        finally:
            environ.pop("werkzeug.request", None)  # A waiter keeps the environ, and needs none of that.
            if hasattr(chunks, "close"):
                chunks.close()
        return Answer(int(started[0][:3]), started[1], body)


def environ_of(scope: Scope) -> Environ:
    environ: Environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": "HTTP/" + scope["http_version"],
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(),
        "wsgi.input_terminated": True,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, raw in scope["headers"]:
        if b"_" in name:  # In WSGI it would pass for the header with a hyphen, which a proxy may have vetted.
            continue
        key = name.decode("latin-1").upper().replace("-", "_")
        if key not in ("CONTENT_TYPE", "CONTENT_LENGTH"):
            key = "HTTP_" + key
        value = raw.decode("latin-1")
        environ[key] = f"{environ[key]},{value}" if key in environ else value
    return environ


async def send_answer(send: Send, answer: Answer, more_body: bool = False) -> None:
    headers = [(name.encode(), value.encode("latin-1")) for name, value in answer.headers]
    await send({"type": "http.response.start", "status": answer.status, "headers": headers})
    await send({"type": "http.response.body", "body": answer.body, "more_body": more_body})
