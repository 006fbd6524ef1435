"""Plain, blocking code on an event loop.

Python runs one thread at a time, and handing over between threads at every statement costs more than the statements.
So a short request runs as a fiber (a greenlet) on the worker's loop, and lets others run only where it would wait: at a
`Latch`, in `on_thread` and in `wait_for_socket`. On a thread these simply block, so the same code works on both.

A fiber must never wait in any other way, such as for a `threading.Lock` that is held for long.
"""

import asyncio
import selectors
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")

_HELPERS = ThreadPoolExecutor(16, "helper")


class _Fiber(greenlet):
    result: Any

    def run(self, function: Callable[[], Any]) -> None:
        while True:
            self.result = function()
            del function
            function = self.pause(None)

    def pause(self, awaitable: Awaitable[Any] | None) -> Any:
        """Hands `awaitable` to the task that drives this fiber, and returns its result.

        Only that task may register timers and sockets: libuv keeps pointers into the C stack, and the stack holds
        something else while a fiber runs.
        """
        assert self.parent is not None
        return self.parent.switch(awaitable)


class Fibers:
    """The fibers of one event loop. They are used again, since a new one costs a stack."""

    def __init__(self) -> None:
        self._idle: list[_Fiber] = []

    async def run(self, function: Callable[[], T]) -> T:
        fiber = self._idle.pop() if self._idle else _Fiber()
        awaitable = fiber.switch(function)
        while awaitable is not None:
            try:
                value = await awaitable
            except BaseException as error:
                awaitable = fiber.throw(type(error), error)
            else:
                awaitable = fiber.switch(value)
        result: T = vars(fiber).pop("result")
        self._idle.append(fiber)
        return result


class Latch:
    """A one-time event: its creator waits until somebody opens it. Either may be a thread or a fiber."""

    __slots__ = ("_lock", "_opened", "is_open")

    def __init__(self) -> None:
        self.is_open = False
        self._opened: asyncio.Future[bool] | None = None
        if isinstance(getcurrent(), _Fiber):
            self._opened = asyncio.get_running_loop().create_future()
        else:
            self._lock = threading.Lock()
            self._lock.acquire()

    def wait(self, seconds: float | None = None) -> bool:
        """Returns whether it was opened in time."""
        fiber = getcurrent()
        if self._opened is None or not isinstance(fiber, _Fiber):
            return self._lock.acquire(timeout=-1 if seconds is None else seconds)
        return bool(fiber.pause(self._opened if seconds is None else _within(self._opened, seconds)))

    def open(self, _cause: object = None) -> None:
        """Call it at most once."""
        self.is_open = True
        if self._opened is None:
            self._lock.release()
        elif isinstance(getcurrent(), _Fiber):
            _settle(self._opened, True)
        else:
            self._opened.get_loop().call_soon_threadsafe(_settle, self._opened, True)


def is_on_fiber() -> bool:
    return isinstance(getcurrent(), _Fiber)


def on_thread(function: Callable[[], T], threads: Executor = _HELPERS) -> T:
    """Calls a function that blocks, or that computes for long."""
    if not is_on_fiber():
        return function()
    done = Latch()
    outcome = threads.submit(copy_context().run, function)
    outcome.add_done_callback(done.open)
    done.wait()
    return outcome.result()


def wait_for_socket(socket: int, seconds: float | None, writing: bool = False) -> bool:
    """Returns whether it became readable in time, or with `writing` either that or writable."""
    fiber = getcurrent()
    if isinstance(fiber, _Fiber):
        return bool(fiber.pause(_ready(socket, seconds, writing)))
    with getattr(selectors, "PollSelector", selectors.SelectSelector)() as selector:
        selector.register(socket, selectors.EVENT_READ | (selectors.EVENT_WRITE if writing else 0))
        return bool(selector.select(seconds))


async def _ready(socket: int, seconds: float | None, writing: bool) -> bool:
    loop = asyncio.get_running_loop()
    ready = loop.create_future()
    signal = partial(_settle, ready, True)
    loop.add_reader(socket, signal)
    if writing:
        loop.add_writer(socket, signal)
    try:
        return await (ready if seconds is None else _within(ready, seconds))
    finally:
        loop.remove_reader(socket)
        if writing:
            loop.remove_writer(socket)


async def _within(future: "asyncio.Future[bool]", seconds: float) -> bool:
    timer = future.get_loop().call_later(seconds, _settle, future, False)
    try:
        return await future
    finally:
        timer.cancel()


def _settle(future: "asyncio.Future[bool]", value: bool) -> None:
    if not future.done():
        future.set_result(value)
