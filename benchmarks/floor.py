"""The least that Flask under Granian can do: a bare JSON route, and one that commits like a move.

python -m benchmarks.floor DATABASE_URL THREADS PORT
"""

import sqlite3
import sys
import threading
import time
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from flask import Flask, request
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from benchmarks import servers
from benchmarks.http import Connection
from benchmarks.players import CLIENTS
from uno_backend.file_lock import FileLock

_SQLITE = "sqlite:///"


def _connect(url: str) -> Any:
    if not url.startswith(_SQLITE):
        import psycopg

        return psycopg.connect(url, autocommit=True)
    connection = sqlite3.connect(url.removeprefix(_SQLITE), isolation_level=None)
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    return connection


def _create_tables(url: str) -> None:
    connection = _connect(url)
    connection.execute("CREATE TABLE heads (id INTEGER PRIMARY KEY, version INTEGER)")
    connection.execute("CREATE TABLE log (id INTEGER, seq INTEGER, data TEXT, PRIMARY KEY (id, seq))")
    connection.execute("INSERT INTO heads VALUES " + ", ".join(f"({row}, 0)" for row in range(CLIENTS)))
    connection.close()


def _create_app(url: str) -> Flask:
    app, local = Flask("floor"), threading.local()
    is_sqlite = url.startswith(_SQLITE)
    turn = FileLock(Path(url.removeprefix(_SQLITE) + "-lock")) if is_sqlite else nullcontext()
    begin, lock, p = ("BEGIN IMMEDIATE", "", "?") if is_sqlite else ("BEGIN", " FOR UPDATE", "%s")

    @app.get("/bare")
    def bare() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/move/<int:row>")
    def move(row: int) -> dict[str, int]:
        data = request.get_json()["type"]
        with turn:
            if not hasattr(local, "cursor"):
                local.cursor = _connect(url).cursor()
            run = local.cursor.execute
            run(begin)
            [seq] = run(f"SELECT version FROM heads WHERE id = {p}{lock}", (row,)).fetchone()
            run(f"INSERT INTO log VALUES ({p}, {p}, {p}), ({p}, {p}, {p})", (row, seq + 1, data, row, seq + 2, data))
            run(f"UPDATE heads SET version = {p} WHERE id = {p}", (seq + 2, row))
            run("COMMIT")
        return {"version": seq + 2}

    return app


def server(url: str) -> AbstractContextManager[servers.Server]:
    threads = 1 if url.startswith(_SQLITE) else 8  # The fastest of 1, 2 and 4, or of 2, 4 and 8.
    return servers.running([sys.executable, "-m", __name__, url, str(threads)], {})


class Mover:
    def __init__(self, connection: Connection, row: int) -> None:
        self._move = partial(connection.post, f"/move/{row}", b'{"type": "draw"}')

    async def play_until(self, end: float) -> list[float]:
        latencies = []
        while (began := time.perf_counter()) < end:
            await self._move()
            latencies.append(time.perf_counter() - began)
        return latencies


@asynccontextmanager
async def movers(port: int) -> AsyncIterator[list[Mover]]:
    yield [Mover(await Connection.open(port), row) for row in range(CLIENTS)]


if __name__ == "__main__":
    _create_tables(sys.argv[1])
    Granian(
        "floor",
        port=int(sys.argv[3]),
        interface=Interfaces.WSGI,
        workers=servers.WORKERS,
        blocking_threads=int(sys.argv[2]),
        log_level=LogLevels.error,
        workers_kill_timeout=1,
    ).serve(target_loader=partial(_create_app, sys.argv[1]), wrap_loader=False)
