"""Where the requests run that are not `quick`."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from uno_backend import fibers
from uno_backend.errors import overloaded

T = TypeVar("T")

THREADS = 8
MOST_ON_THREADS = 128  # So that slow requests never take all of a worker's room.

_THREADS = ThreadPoolExecutor(THREADS, "request")
_ROOM = threading.BoundedSemaphore(MOST_ON_THREADS)


def at_length(work: Callable[[], T]) -> T:
    """Runs what may take long without holding up the quick requests."""
    if not _ROOM.acquire(blocking=False):
        raise overloaded()
    try:
        return fibers.on_thread(work, _THREADS)
    finally:
        _ROOM.release()
