"""Hands the file of a long answer to Granian, which reads it no faster than the client does."""

import asyncio
from collections.abc import Iterable
from typing import Any

from granian.rsgi import HTTPProtocol

from uno_backend.http.downloads import FileBody

_KEY = "uno.file"
_SECONDS_TO_OPEN = 5


def set_aside(environ: dict[str, Any], chunks: Iterable[bytes]) -> Iterable[bytes]:
    """The body that remains to be sent from memory."""
    if not isinstance(chunks, FileBody):
        return chunks
    environ[_KEY] = chunks
    return ()


def respond(
    client: HTTPProtocol, environ: dict[str, Any], status: int, headers: list[tuple[str, str]], body: bytes
) -> None:
    aside: FileBody | None = environ.pop(_KEY, None)
    if aside is None:
        return client.response_bytes(status, headers, body)
    # Granian opens the file by its name, and does not say when. Once it is open, it can be read without a name.
    asyncio.get_running_loop().call_later(_SECONDS_TO_OPEN, aside.close)
    return client.response_file(status, headers, aside.file.name)
