"""Time is an integer everywhere inside the program: microseconds since 1970, UTC."""

import time
from datetime import datetime, timedelta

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
    return to_datetime(at).isoformat(timespec="microseconds") + "Z"


def from_rfc3339(text: str) -> int:
    """Raises `ValueError`. A time without a zone is taken as UTC."""
    moment = datetime.fromisoformat(text)
    return (moment.replace(tzinfo=None) - _EPOCH - (moment.utcoffset() or timedelta())) // _MICROSECOND
