"""Faults of one worker process. See `faults.py`."""

import sqlite3
import time
from contextlib import closing, suppress

import psutil

from tests.faults.site import WORKERS
from tests.support.server import eventually
from tests.support.standby import ask

_TRIES_TO_CATCH_A_WRITE = 100
_STALLED_WRITES = """
    SELECT count(*) FROM pg_stat_activity
    WHERE backend_xid IS NOT NULL AND wait_event = 'ClientRead' AND now() - query_start > interval '30 ms'
"""


def kill_worker(site, history, chance):
    worker = chance.choice(_workers(site))
    server = worker.parent()
    before = set(server.children())
    worker.kill()
    killed_at = time.monotonic()
    _await_replacement(server, before)
    return killed_at


def freeze_worker(site, history, chance):
    """If possible in the middle of a write. Nobody thaws it: the server has to replace it."""
    worker = chance.choice(_workers(site))
    server = worker.parent()
    before = set(server.children())
    try:
        for _ in range(_TRIES_TO_CATCH_A_WRITE):
            worker.resume()
            time.sleep(chance.uniform(0.005, 0.02))
            worker.suspend()
            if _is_a_write_stalled(site):
                break
        _await_replacement(server, before)
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.resume()
    return time.monotonic()


def _is_a_write_stalled(site):
    if site.postgres:
        time.sleep(0.03)
        return ask(site.postgres, _STALLED_WRITES)
    with closing(sqlite3.connect(site.sqlite_file, timeout=0.03, isolation_level=None)) as connection:
        try:
            connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


def _workers(site):
    found = [worker for server in site.servers for worker in psutil.Process(server.process.pid).children()]
    assert len(found) == WORKERS * len(site.servers), f"The servers have {len(found)} workers."
    return found


def _await_replacement(server, before):
    eventually(lambda: set(server.children()) - before)
