"""Connections for threads and fibers alike. SQLAlchemy's pool would block the loop if all are busy."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from uno_backend.errors import Unavailable
from uno_backend.fast import fibers
from uno_backend.store.database import driver_error


class Closable(Protocol):
    def close(self) -> None: ...


C = TypeVar("C", bound=Closable)

_WAIT_SECONDS = 5
_QUIET_SECONDS = 1
IDLE_SECONDS = 10


class Pool(Generic[C]):
    def __init__(self, connect: Callable[[], C], size: int) -> None:
        self._connect = connect
        self._size = size
        self._idle: list[tuple[float, C]] = []
        """Each with the time when it came back. The last is taken first, so the ones that are not needed grow old."""
        self._trusted: set[C] = set()
        self._free_slots = size
        self._queue: deque[fibers.Latch] = deque()
        self._lock = threading.Lock()
        self._failure: Exception | None = None
        self._connecting = 0
        self._last_success = time.monotonic()

    def take(self) -> C:
        with self._lock:
            self._free_slots -= 1
            turn = None
            if self._free_slots < 0:
                self._queue.append(turn := fibers.Latch())
        if turn is not None and not turn.wait(_WAIT_SECONDS):
            with self._lock:
                if not turn.is_open:
                    self._queue.remove(turn)
                    self._free_slots += 1
                    raise Unavailable("All connections to the database are busy.")
        with self._lock:
            if self._idle:
                return self._idle.pop()[1]
        try:
            connection = self._open()
        except BaseException:
            with self._lock:
                self._free_slot()
            raise
        with self._lock:
            self._trusted.add(connection)
        return connection

    def grow_to(self, size: int) -> None:
        with self._lock:
            while self._size < size:
                self._size += 1
                self._free_slot()

    def _open(self) -> C:
        """Once connecting has failed, one caller at a time tries again, and the others fail at once."""
        with self._lock:
            if self._failure is not None and self._connecting:
                cause = " ".join(str(driver_error(self._failure)).split())
                raise Unavailable(f"Cannot connect to the database: {cause}")
            self._connecting += 1
        try:
            connection = fibers.on_thread(self._connect)
            self._failure, self._last_success = None, time.monotonic()
            return connection
        except Exception as error:
            self._failure = error
            raise
        finally:
            with self._lock:
                self._connecting -= 1

    def probe(self) -> Exception | None:
        """If no connection has worked lately, tries a new one. Returns why connecting fails, if it does."""
        if time.monotonic() - self._last_success < _QUIET_SECONDS:
            return None
        if self._failure is None and not self._connecting:
            with suppress(Exception):
                self._open().close()
        return self._failure

    def give_back(self, connection: C | None) -> None:
        """Pass None if the connection was lost. It also closes one that nobody has needed for a while."""
        now, spare = time.monotonic(), None
        with self._lock:
            if connection is not None and connection in self._trusted:
                self._idle.append((now, connection))
                self._last_success = now
                if now - self._idle[0][0] > IDLE_SECONDS:
                    spare = self._idle.pop(0)[1]
                    self._trusted.remove(spare)
            else:
                spare = connection
            self._free_slot()
        if spare is not None:
            spare.close()

    def close_idle(self) -> None:
        """Those in use are closed when they come back."""
        with self._lock:
            idle, self._idle, self._trusted = self._idle, [], set()
        for _, connection in idle:
            connection.close()

    def _free_slot(self) -> None:
        self._free_slots += 1
        if self._queue:
            self._queue.popleft().open()
