"""Counters in a file that all workers of a server map into memory. Counting costs a request no statement."""

import hashlib
import mmap
from pathlib import Path

from uno_backend.core.limits.rates import Rate
from uno_backend.file_lock import FileLock

# Clients share a slot by chance. As the hash is salted, nobody can aim at another's.
_RATE_SLOTS = 2**18
_WAITER_SLOTS = 2**16


class Counters:
    """Each worker has a number, and counts its waiters under it. So its successor can clear what it left behind."""

    def __init__(self, folder: Path, max_workers: int) -> None:
        self._salt = hashlib.sha256(bytes(folder)).digest()  # The folder's name is random.
        totals_end = 8 * (_RATE_SLOTS + max_workers)
        size = totals_end + 2 * _WAITER_SLOTS * max_workers
        with (folder / "counters").open("a+b") as file:
            file.truncate(size)
            memory = memoryview(mmap.mmap(file.fileno(), size))
        self._clear_at = memory[: 8 * _RATE_SLOTS].cast("q")
        self._totals = memory[8 * _RATE_SLOTS : totals_end].cast("q")
        self._waiters = memory[totals_end:].cast("H")
        self._lock = FileLock(folder / "counters-lock")
        self.max_workers = max_workers
        with self._lock:
            self.worker_number = self._claim_number(folder)

    def take(self, rate: Rate, client: str, now: int) -> None:
        slot = self._slot(f"{rate.what} {rate.per} {client}", _RATE_SLOTS)
        with self._lock:
            self._clear_at[slot] = rate.take(self._clear_at[slot], now)

    def add_waiter(self, client: str, cap: int) -> bool:
        """Returns whether there was room. A cap of 0 means no limit."""
        if cap:
            slot = self._slot(client, _WAITER_SLOTS)
            with self._lock:
                if sum(self._waiters[slot::_WAITER_SLOTS]) >= cap:
                    return False
                self._waiters[self.worker_number * _WAITER_SLOTS + slot] += 1
        self._totals[self.worker_number] += 1
        return True

    def remove_waiter(self, client: str, cap: int) -> None:
        self._totals[self.worker_number] -= 1
        if cap:
            with self._lock:
                self._waiters[self.worker_number * _WAITER_SLOTS + self._slot(client, _WAITER_SLOTS)] -= 1

    def waiters(self) -> int:
        return sum(self._totals)

    def close(self) -> None:
        self._number_lock.close()
        self._lock.close()

    def _claim_number(self, folder: Path) -> int:
        """A worker holds its number's lock until it dies. Clears all free numbers' counts, and takes the first."""
        free = []
        for number in range(self.max_workers):
            lock = FileLock(folder / f"worker-{number}")
            if not lock.acquire(wait=False):
                lock.close()
                continue
            self._totals[number] = 0
            self._waiters[number * _WAITER_SLOTS : (number + 1) * _WAITER_SLOTS].cast("B")[:] = bytes(2 * _WAITER_SLOTS)
            free.append((number, lock))
        (number, self._number_lock), *others = free
        for _, lock in others:
            lock.close()
        return number

    def _slot(self, key: str, slots: int) -> int:
        return int.from_bytes(hashlib.blake2s(key.encode(), digest_size=4, key=self._salt).digest()) % slots
