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

_THREADS = ThreadPoolExecutor(THREADS, "request")
_FREE_PLACES = threading.BoundedSemaphore(MOST_ON_THREADS)


def on_request_thread(work: Callable[[], T]) -> T:
    """Runs what may take long, without holding up the fast routes."""
    if not fibers.is_on_fiber():
        return work()
    if not _FREE_PLACES.acquire(blocking=False):
        raise overloaded()
    try:
        return fibers.on_thread(work, _THREADS)
    finally:
        _FREE_PLACES.release()
