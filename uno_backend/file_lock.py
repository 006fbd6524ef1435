"""A lock between the processes of one machine. It goes away with the process that holds it."""

import os
import sys
import threading
from pathlib import Path

if sys.platform != "win32":
    import fcntl


class FileLock:
    """Waiters sleep in the kernel, where the portable libraries poll.

    On Windows it only keeps threads apart, as the server has a single worker there.
    """

    def __init__(self, path: Path) -> None:
        self._file = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        self._threads = threading.Lock()
        self.closed = False

    def acquire(self, wait: bool = True) -> bool:
        if not self._threads.acquire(wait):
            return False
        try:
            if sys.platform != "win32":
                fcntl.flock(self._file, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BaseException as error:
            self._threads.release()
            if isinstance(error, BlockingIOError):
                return False
            raise
        return True

    def __enter__(self) -> None:
        self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    def release(self) -> None:
        if sys.platform != "win32":
            fcntl.flock(self._file, fcntl.LOCK_UN)
        self._threads.release()

    def close(self) -> None:
        self.closed = True
        os.close(self._file)
