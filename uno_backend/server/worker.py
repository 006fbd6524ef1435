"""The ASGI application that each worker process runs."""

from uno_backend.api.app import create_app
from uno_backend.server.background import Background
from uno_backend.server.bridge import Bridge, Receive, Scope, Send, environ_of, read_body, send_answer
from uno_backend.settings import Settings
from uno_backend.store.connect import connect


class Worker:
    def __init__(self, settings: Settings) -> None:
        self._db = connect(settings)
        self._bridge = Bridge(create_app(self._db))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif (body := await read_body(receive)) is not None:
            await send_answer(send, await self._bridge.answer(environ_of(scope, body)))

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        background = Background(self._db)
        background.start()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        background.stop()
        self._bridge.close()
        self._db.close()
        await send({"type": "lifespan.shutdown.complete"})
