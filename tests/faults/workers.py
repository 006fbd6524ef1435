"""Faults of one worker process. See `faults.py`."""

import sqlite3
import time
from contextlib import closing, suppress

import psutil

from tests.faults.site import WORKERS
from tests.support.server import eventually
from tests.support.standby import ask

_CRASH_LOOP_SECONDS = 7  # Granian ends the server if a worker that it has just replaced dies again.
_TRIES_TO_CATCH_A_WRITE = 100
_STALLED_WRITES = """
    SELECT count(*) FROM pg_stat_activity
    WHERE backend_xid IS NOT NULL AND wait_event = 'ClientRead' AND now() - query_start > interval '30 ms'
"""


def kill_worker(site, history, chance):
    worker = chance.choice(eventually(lambda: _settled(site)))
    server = worker.parent()
    before = set(server.children())
    worker.kill()
    killed_at = time.monotonic()
    _await_replacement(site, server, before)
    return killed_at


def freeze_worker(site, history, chance):
    """If possible in the middle of a write. Nobody thaws it: the server has to replace it."""
    worker = chance.choice(eventually(lambda: _settled(site)))
    server = worker.parent()
    before = set(server.children())
    try:
        for _ in range(_TRIES_TO_CATCH_A_WRITE):
            worker.resume()
            time.sleep(chance.uniform(0.005, 0.02))
            worker.suspend()
            if _is_a_write_stalled(site):
                break
        _await_replacement(site, server, before)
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


def _settled(site):
    """The workers that a server began with, and replacements that have lasted."""

    def is_fresh(worker):
        return time.monotonic() - site.replacements.get(worker.pid, -_CRASH_LOOP_SECONDS) < _CRASH_LOOP_SECONDS

    found = []
    for server in site.servers:
        workers = psutil.Process(server.process.pid).children()
        if len(workers) == WORKERS:
            found += [each for each in workers if not is_fresh(each) and each.status() != psutil.STATUS_ZOMBIE]
    return found


def _await_replacement(site, server, before):
    for replacement in eventually(lambda: set(server.children()) - before):
        site.replacements[replacement.pid] = time.monotonic()
