"""Counters in a file that all workers of a server map into memory. Counting costs a request no statement."""

import hashlib
import mmap
from pathlib import Path

from uno_backend.file_lock import FileLock
from uno_backend.limits.rates import Rate

# Clients share a slot by chance. As the hash is salted, nobody can aim at another's.
_RATE_SLOTS = 2**18
_WAITER_SLOTS = 2**16


class Counters:
    """Each worker counts its waiters in a lane of its own, so that its successor can clear what it left."""

    def __init__(self, folder: Path, lanes: int) -> None:
        self._salt = hashlib.sha256(bytes(folder)).digest()  # The folder's name is random.
        totals_end = 8 * (_RATE_SLOTS + lanes)
        size = totals_end + 2 * _WAITER_SLOTS * lanes
        with (folder / "counters").open("a+b") as file:
            file.truncate(size)
            memory = memoryview(mmap.mmap(file.fileno(), size))
        self._clear_at = memory[: 8 * _RATE_SLOTS].cast("q")
        self._totals = memory[8 * _RATE_SLOTS : totals_end].cast("q")
        self._waiters = memory[totals_end:].cast("H")
        self._lock = FileLock(folder / "counters-lock")
        self.lanes = lanes
        with self._lock:
            self.lane = self._claim_lane(folder)

    def take(self, rate: Rate, client: str, now: int) -> None:
        slot = self._slot(f"{rate.what} {rate.per} {client}", _RATE_SLOTS)
        with self._lock:
            self._clear_at[slot] = rate.take(self._clear_at[slot], now)

    def add_waiter(self, client: str, cap: int) -> bool:
        """A cap of 0 is none."""
        if cap:
            slot = self._slot(client, _WAITER_SLOTS)
            with self._lock:
                if sum(self._waiters[slot::_WAITER_SLOTS]) >= cap:
                    return False
                self._waiters[self.lane * _WAITER_SLOTS + slot] += 1
        self._totals[self.lane] += 1
        return True

    def remove_waiter(self, client: str, cap: int) -> None:
        self._totals[self.lane] -= 1
        if cap:
            with self._lock:
                self._waiters[self.lane * _WAITER_SLOTS + self._slot(client, _WAITER_SLOTS)] -= 1

    def waiters(self) -> int:
        return sum(self._totals)

    def close(self) -> None:
        self._lane_lock.close()
        self._lock.close()

    def _claim_lane(self, folder: Path) -> int:
        """A worker holds its lane's lock until it dies. Clears all free lanes, and keeps the first."""
        free = []
        for lane in range(self.lanes):
            lock = FileLock(folder / f"lane-{lane}")
            if not lock.acquire(wait=False):
                lock.close()
                continue
            self._totals[lane] = 0
            self._waiters[lane * _WAITER_SLOTS : (lane + 1) * _WAITER_SLOTS].cast("B")[:] = bytes(2 * _WAITER_SLOTS)
            free.append((lane, lock))
        (lane, self._lane_lock), *others = free
        for _, lock in others:
            lock.close()
        return lane

    def _slot(self, key: str, slots: int) -> int:
        return int.from_bytes(hashlib.blake2s(key.encode(), digest_size=4, key=self._salt).digest()) % slots
