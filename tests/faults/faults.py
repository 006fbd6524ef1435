"""The faults. Each strikes, lasts until it has been felt, and returns the time from which service could resume."""

import time
from contextlib import suppress

import psutil
import psycopg

from tests.faults.site import WORKERS
from tests.support.server import eventually

_CRASH_LOOP_SECONDS = 7  # Granian ends the server if a worker that it has just replaced dies again.
_503S_TO_SEE = 8  # More than there are tables, so that some are turned away twice.
_MOVES_TO_HIT = 3  # Some are a bot's, which no client waits for.


def kill_worker(site, history, chance):
    def settled():
        """Those that a server began with, and replacements that have lasted."""
        found = []
        for server in site.servers:
            workers = psutil.Process(server.process.pid).children()
            if len(workers) == WORKERS:
                found += [each for each in workers if not is_fresh(each) and each.status() != psutil.STATUS_ZOMBIE]
        return found

    def is_fresh(worker):
        return time.monotonic() - site.replacements.get(worker.pid, -_CRASH_LOOP_SECONDS) < _CRASH_LOOP_SECONDS

    worker = chance.choice(eventually(settled))
    server = worker.parent()
    before = set(server.children())
    worker.kill()
    killed_at = time.monotonic()
    for replacement in eventually(lambda: set(server.children()) - before):
        site.replacements[replacement.pid] = time.monotonic()
    return killed_at


def kill_server(site, history, chance):
    return _restart([chance.choice(site.servers)])


def kill_all_in_a_bots_turn(site, history, chance):
    """The bots' processes are held first, so that a reply is owed when every server dies."""
    thinkers, vain_waits = set(), history.vain_waits

    def hold():
        for server in site.servers:
            for worker in psutil.Process(server.process.pid).children():
                with suppress(psutil.NoSuchProcess):
                    thinkers.update(worker.children())
        _signal(thinkers, psutil.Process.suspend)
        return history.vain_waits > vain_waits

    try:
        _until(hold)
        for server in site.servers:
            server.kill()
    finally:
        _signal(thinkers, psutil.Process.kill)
    return _restart(site.servers)


def fill_disk(site, history, chance):
    try:
        _until_felt(history, meanwhile=site.disk.fill)
    finally:
        site.disk.free()
    freed_at = time.monotonic()
    if site.postgres:
        eventually(lambda: _supervise(site.postgres))
    return freed_at


def crash_postgres(site, history, chance):
    """Now and then a worker dies with it, so that its replacement has to start without a database."""
    site.postgres.crash()
    if chance.random() < 0.3:
        kill_worker(site, history, chance)
    _until_felt(history)
    site.postgres.start()
    return time.monotonic()


def freeze_postgres(site, history, chance):
    postmaster = site.postgres.process
    postmaster.suspend()
    processes = [postmaster, *postmaster.children()]
    try:
        _signal(processes, psutil.Process.suspend)
        _until_felt(history)
    finally:
        _signal(processes, psutil.Process.resume)
    return time.monotonic()


def cut_connections(site, history, chance):
    for _ in range(5):
        time.sleep(chance.uniform(0, 0.05))
        site.proxy.cut()
    return time.monotonic()


def cut_before_commit(site, history, chance):
    site.proxy.commits_to_lose = _MOVES_TO_HIT
    eventually(lambda: not site.proxy.commits_to_lose)  # Fails if the proxy no longer recognises a commit.
    return time.monotonic()


def cut_after_commit(site, history, chance):
    site.proxy.replies_to_lose = _MOVES_TO_HIT
    eventually(lambda: not site.proxy.replies_to_lose)
    return time.monotonic()


_ANYWHERE = (kill_worker, kill_server, kill_all_in_a_bots_turn, fill_disk)
KINDS = {
    "sqlite": _ANYWHERE,
    "postgres": (*_ANYWHERE, crash_postgres, freeze_postgres, cut_connections, cut_before_commit, cut_after_commit),
}


def _restart(servers):
    for server in servers:
        server.kill()
    killed_at = time.monotonic()
    for server in servers:
        server.launch()
    for server in servers:
        server.wait_until_ready()
    return killed_at


def _supervise(postgres):
    """PostgreSQL stops when there is no room for its log of writes. Returns whether it is serving."""
    if not (postgres.folder / "data" / "postmaster.pid").exists():
        postgres.start()
    with suppress(psycopg.OperationalError), psycopg.connect(postgres.url(), connect_timeout=5):
        return True


def _until_felt(history, meanwhile=lambda: None):
    enough = len(history.unavailable) + _503S_TO_SEE
    _until(lambda: meanwhile() or len(history.unavailable) >= enough)


def _until(condition):
    """Without failing: the figures show a fault that nobody felt, and the checker a service that has stopped."""
    with suppress(AssertionError):
        eventually(condition, 20)


def _signal(processes, action):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            action(process)
