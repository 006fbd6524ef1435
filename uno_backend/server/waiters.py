"""A request that waits: a coroutine, with no thread and no database connection."""

import asyncio

from uno_backend.api import waiting
from uno_backend.api.call import RESUMED
from uno_backend.api.replies import SERVER_TIME
from uno_backend.server.bridge import Answer, Bridge, Environ, Receive, Send, send_answer
from uno_backend.server.hub import Hub, wake
from uno_backend.times import now, rfc3339


class Waiter:
    """Goes on from a first answer whose route asked to wait. `tick` is the hub's from before that answer."""

    __slots__ = ("_bridge", "_environ", "_gone", "_hub", "_sleeper", "_tick")

    def __init__(self, bridge: Bridge, hub: Hub, environ: Environ, tick: int) -> None:
        self._bridge = bridge
        self._hub = hub
        self._environ = environ
        self._tick = tick
        self._gone = False
        self._sleeper: asyncio.Future[None] | None = None

    async def serve(self, wait: waiting.Wait, answer: Answer, receive: Receive, send: Send) -> Answer:
        """Returns the answer that it came to."""
        self._environ[RESUMED] = True
        watch = asyncio.ensure_future(_departure(receive))
        watch.add_done_callback(self._leave)
        try:
            return await (self._stream if wait.streams else self._hold)(wait, answer, send)
        finally:
            watch.cancel()

    async def _hold(self, wait: waiting.Wait, answer: Answer, send: Send) -> Answer:
        clock = asyncio.get_running_loop().time
        until = clock() + wait.seconds
        while await self._sleep(wait, until - clock()):
            answer, again = await self._ask_again()
            if again is None or until - clock() < 0.002:  # The loop's timers are no finer than that.
                await send_answer(send, answer)
                return answer
        if not self._gone:
            headers = [(name, rfc3339(now()) if name == SERVER_TIME else value) for name, value in answer.headers]
            await send_answer(send, answer._replace(headers=headers))
        return answer

    async def _stream(self, wait: waiting.Wait | None, first: Answer, send: Send) -> Answer:
        headers = [header for header in first.headers if header[0] != "Content-Length"]
        await send_answer(send, first._replace(headers=headers), more_body=True)
        while wait and await self._sleep(wait, wait.seconds):
            self._environ["HTTP_LAST_EVENT_ID"] = str(wait.mark)
            answer, wait = await self._ask_again()
            if answer.status == 200 and not self._gone:  # On an error the stream ends, and the client resumes it.
                await send({"type": "http.response.body", "body": answer.body, "more_body": True})
        if not self._gone:
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        return first

    async def _sleep(self, wait: waiting.Wait, seconds: float) -> bool:
        """Returns whether there is still a client to serve, and a server to do it."""
        if not self._gone:
            self._sleeper = asyncio.get_running_loop().create_future()
            await self._hub.sleep(self._sleeper, wait.topic, wait.mark, self._tick, seconds)
        return not (self._gone or self._hub.closed)

    async def _ask_again(self) -> tuple[Answer, waiting.Wait | None]:
        self._tick = self._hub.tick
        environ = dict(self._environ)
        async with self._hub.turns:
            return await self._bridge.answer(environ), environ.get(waiting.KEY)

    def _leave(self, _watch: object) -> None:
        self._gone = True
        if self._sleeper:
            wake(self._sleeper)


async def _departure(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
