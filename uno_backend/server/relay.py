"""Carries wake-ups to the other workers and servers. It may lose some; the hub's polling covers that."""

import socket
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import bindparam, func, select

from uno_backend.errors import Unavailable
from uno_backend.fast.statements import tuples
from uno_backend.store.database import Database
from uno_backend.store.ids import new_id

Deliver = Callable[[list[str]], object]

_PAUSE_SECONDS = 0.02  # Under load, wake-ups go in batches this far apart.
_PER_MESSAGE = 100  # Fits a datagram on macOS (2 KiB) and a NOTIFY (8,000 bytes).
_MAX_PENDING = 100_000


class Relay(ABC):
    """Wake-ups leave after the commit, from a thread of their own: NOTIFY inside it would serialise all writers."""

    def __init__(self, deliver: Deliver) -> None:
        self._deliver = deliver
        self._pending: deque[str] = deque(maxlen=_MAX_PENDING)
        self._has_pending = threading.Event()
        self._running = True

    def start(self) -> None:
        threading.Thread(target=self._keep_sending, name="wake-ups out", daemon=True).start()
        threading.Thread(target=self._keep_listening, name="wake-ups in", daemon=True).start()

    def stop(self) -> None:
        self._running = False
        self._has_pending.set()

    def publish(self, topics: list[str]) -> None:
        self._pending.extend(topics)
        if not self._has_pending.is_set():
            self._has_pending.set()

    def _keep_sending(self) -> None:
        while self._has_pending.wait() and self._running:
            self._has_pending.clear()
            topics = list({self._pending.popleft() for _ in range(len(self._pending))})
            self._deliver(topics)
            for start in range(0, len(topics), _PER_MESSAGE):
                self._send(" ".join(topics[start : start + _PER_MESSAGE]))
            time.sleep(_PAUSE_SECONDS)

    @abstractmethod
    def _send(self, message: str) -> None: ...

    @abstractmethod
    def _keep_listening(self) -> None: ...


class SocketRelay(Relay):
    """Between the workers of one server, by a Unix socket each."""

    def __init__(self, deliver: Deliver, folder: Path, number: int, max_workers: int) -> None:
        super().__init__(deliver)
        self._others = [str(folder / f"wake-ups-{other}") for other in range(max_workers) if other != number]
        self._own = folder / f"wake-ups-{number}"

    def _send(self, message: str) -> None:
        with suppress(OSError, AttributeError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            for other in self._others:
                with suppress(OSError):  # No worker has this number, or it is behind.
                    sender.sendto(message.encode(), other)

    def _keep_listening(self) -> None:
        if not hasattr(socket, "AF_UNIX"):  # Windows, with its single worker.
            return
        self._own.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
            listener.bind(str(self._own))
            listener.settimeout(1)
            while self._running:
                with suppress(TimeoutError):
                    self._deliver(listener.recv(65536).decode().split())


class PostgresRelay(Relay):
    """Between all servers of one database, by LISTEN and NOTIFY."""

    _CHANNEL = "uno_wake_ups"
    _NOTIFY = tuples(select(func.pg_notify(_CHANNEL, bindparam("message"))))

    def __init__(self, deliver: Deliver, db: Database) -> None:
        super().__init__(deliver)
        self._db = db
        self._sender = new_id()

    def _send(self, message: str) -> None:
        with suppress(Unavailable):
            self._db.read(lambda tx: self._NOTIFY.all(tx, message=f"{self._sender} {message}"))

    def _keep_listening(self) -> None:
        import psycopg

        _, parameters = self._db.engine.dialect.create_connect_args(self._db.engine.url)
        while self._running:
            with suppress(psycopg.Error), psycopg.connect(**parameters, autocommit=True) as connection:
                connection.execute(f"LISTEN {self._CHANNEL}")
                while self._running:
                    for notice in connection.notifies(timeout=1):
                        sender, _, topics = notice.payload.partition(" ")
                        if sender != self._sender:
                            self._deliver(topics.split())
            time.sleep(0.5)
