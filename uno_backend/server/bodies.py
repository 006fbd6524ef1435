"""Reading a request's body before Flask sees it, so that a slow client holds nothing but its own bytes."""

import asyncio
import io

from uno_backend.api.parsing import MAX_BODY_BYTES
from uno_backend.errors import Refused, overloaded
from uno_backend.server.bridge import Environ, Receive

MOST_BYTES_HELD = 16 * 2**20
_SECONDS = 60


class Bodies:
    def __init__(self) -> None:
        self._bytes_held = 0

    async def read(self, environ: Environ, receive: Receive) -> bool:
        """Puts it into the environ, and returns whether the client is still there."""
        if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
            return True
        message = await receive()
        body = message.get("body", b"")
        if message.get("more_body"):
            body = await self._rest(body, receive)
        environ["wsgi.input"] = io.BytesIO(body or b"")
        return message["type"] == "http.request" and body is not None

    async def _rest(self, start: bytes, receive: Receive) -> bytes | None:
        """Reading stops past the limit, which Flask then reports."""
        body = bytearray(start)
        self._bytes_held += len(body)
        try:
            async with asyncio.timeout(_SECONDS):
                while len(body) <= MAX_BODY_BYTES:
                    # A small body that merely came in two parts is never the one to be turned away.
                    if self._bytes_held > MOST_BYTES_HELD and len(body) > 1024:
                        raise overloaded()
                    message = await receive()
                    if message["type"] != "http.request":
                        return None
                    body += message.get("body", b"")
                    self._bytes_held += len(message.get("body", b""))
                    if not message.get("more_body"):
                        break
            return bytes(body)
        except TimeoutError:
            raise Refused("unreadable_body", f"The body did not arrive within {_SECONDS} seconds.") from None
        finally:
            self._bytes_held -= len(body)
