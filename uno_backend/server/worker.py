"""The ASGI application that each worker process runs."""

import asyncio
import gc
import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType

from uno_backend.api import problems, waiting
from uno_backend.api.app import create_app
from uno_backend.bots.thinker import Thinker
from uno_backend.errors import Refused
from uno_backend.limits.shared import Counters
from uno_backend.server.background import Background
from uno_backend.server.bridge import Answer, Bridge, Receive, Scope, Send, environ_of, has_body, read_body, send_answer
from uno_backend.server.hub import Hub
from uno_backend.server.relay import PostgresRelay, Relay, SocketRelay
from uno_backend.server.waiters import Waiter
from uno_backend.settings import Settings
from uno_backend.store.connect import connect

_PATIENCE_SECONDS = 12  # Longer than a wait for a lock may take.


class Worker:
    """`folder` is shared with the server's other workers, of which there are fewer than `lanes`."""

    def __init__(self, settings: Settings, folder: Path, lanes: int) -> None:
        self._db = connect(settings)
        self._db.patience = _PATIENCE_SECONDS
        self._folder = folder
        self._counters = Counters(folder, lanes)
        self._analyst = Thinker()
        self._bridge = Bridge(create_app(self._db, self._counters, self._analyst))
        self._hub = Hub(self._db)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._live(receive, send)
        body = await read_body(receive) if has_body(scope) else b""
        if body is None:
            return None
        tick, environ = self._hub.tick, environ_of(scope, body)
        answer = await self._bridge.answer(environ)
        wait: waiting.Wait | None = environ.pop(waiting.KEY, None)
        if wait is None or scope["method"] == "HEAD":
            return await send_answer(send, answer)

        if wait.cap and not self._counters.add_waiter(wait.client, wait.cap):
            return await send_answer(send, _instead(answer, waiting.too_many(wait)))
        try:
            return await Waiter(self._bridge, self._hub, environ, tick).serve(wait, answer, receive, send)
        finally:
            if wait.cap:
                self._counters.remove_waiter(wait.client)

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        loop = asyncio.get_running_loop()

        def deliver(topics: list[str]) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._hub.hint, topics)

        relay: Relay
        if self._db.engine.name == "postgresql":
            relay = PostgresRelay(deliver, self._db)
        else:
            relay = SocketRelay(deliver, self._folder, self._counters.lane, self._counters.lanes)
        relay.start()
        self._db.on_commit = relay.publish
        polling = loop.create_task(self._hub.poll_forever())
        background = Background(self._db, self._analyst)
        background.start()
        _before_stopping(lambda: loop.call_soon_threadsafe(self._hub.close))
        # What exists by now stays for good, and requests leave few cycles: spare the collector both.
        gc.freeze()
        gc.set_threshold(10_000)
        await send({"type": "lifespan.startup.complete"})

        await receive()
        polling.cancel()
        background.stop()
        relay.stop()
        self._db.close()
        await send({"type": "lifespan.shutdown.complete"})


def _instead(answer: Answer, refusal: Refused) -> Answer:
    """A refusal that keeps the answer's CORS headers, or a browser would not show it."""
    status, pairs, body = problems.parts(refusal)
    kept = [header for header in answer.headers if header[0].startswith(("Access-Control-", "Server-Time"))]
    return Answer(status, [("Content-Type", problems.CONTENT_TYPE), *pairs, *kept], body)


def _before_stopping(action: Callable[[], object]) -> None:
    """Granian tells the application of a stop only once all requests have ended, and waiters would never."""
    for number in (signal.SIGINT, signal.SIGTERM):
        granians = signal.getsignal(number)

        def handle(number: int, frame: FrameType | None, then: object = granians) -> None:
            with suppress(RuntimeError):
                action()
            if callable(then):
                then(number, frame)

        signal.signal(number, handle)
