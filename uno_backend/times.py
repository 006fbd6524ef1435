"""Time is an integer everywhere inside the program: microseconds since 1970, UTC."""

import time
from datetime import datetime, timedelta
from functools import lru_cache

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1)
_MICROSECOND = timedelta(microseconds=1)


def now() -> int:
    return time.time_ns() // 1000


def to_datetime(at: int) -> datetime:
    return _EPOCH + _MICROSECOND * at


def rfc3339(at: int) -> str:
    return f"{_second(at // SECOND)}.{at % SECOND:06}Z"


@lru_cache(1024)  # An answer's times are mostly the present second, and a few others again and again.
def _second(seconds: int) -> str:
    return to_datetime(seconds * SECOND).isoformat()


def from_rfc3339(text: str) -> int:
    """Raises `ValueError`. A time without a zone is taken as UTC."""
    moment = datetime.fromisoformat(text)
    return (moment.replace(tzinfo=None) - _EPOCH - (moment.utcoffset() or timedelta())) // _MICROSECOND
