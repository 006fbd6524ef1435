"""The threads on which requests run, unless their route is `fast`."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from uno_backend.errors import overloaded
from uno_backend.fast import fibers

T = TypeVar("T")

THREADS = 8
MOST_ON_THREADS = 128  # Running or queued. Slow requests must leave a worker room for moves.

_ORDINARY = ThreadPoolExecutor(THREADS, "request"), threading.BoundedSemaphore(MOST_ON_THREADS)
# Passwords queue for their hashes, so they have threads and places of their own.
_WITH_PASSWORD = ThreadPoolExecutor(4, "password"), threading.BoundedSemaphore(MOST_ON_THREADS)


def on_request_thread(work: Callable[[], T], has_password: bool = False) -> T:
    """Runs what may take long, without holding up the fast routes."""
    if not fibers.is_on_fiber():
        return work()
    threads, free_places = _WITH_PASSWORD if has_password else _ORDINARY
    if not free_places.acquire(blocking=False):
        raise overloaded()
    try:
        return fibers.on_thread(work, threads)
    finally:
        free_places.release()
