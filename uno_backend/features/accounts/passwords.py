"""Passwords, hashed with Argon2id. Call these outside transactions: each takes tens of milliseconds."""

import hashlib
import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from uno_backend.errors import invalid

MIN_LENGTH = 8
MAX_LENGTH = 256

# OWASP's setting for Argon2id: 19 MiB, two passes, one lane.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_AT_ONCE = threading.BoundedSemaphore(2)  # Bounds the memory that a burst of log-ins takes.


def hash_new(password: str) -> str:
    password = _normal(password, MIN_LENGTH)
    with _AT_ONCE:
        return _HASHER.hash(password)


def matches(password_hash: str | None, password: str, field: str = "password") -> bool:
    """Takes as long without a hash as with one, so that timing does not tell who is a guest."""
    password = _normal(password, field=field)
    try:
        with _AT_ONCE:
            _HASHER.verify(password_hash or _decoy(), password)
    except VerificationError:
        return False
    return password_hash is not None


def derive_secret(password_hash: str, password: str) -> bytes:
    """The same bytes each time. Guessing the password from them is as slow as from its hash."""
    salt = hashlib.sha256(password_hash.encode()).digest()
    with _AT_ONCE:
        return _HASHER.hash(_normal(password), salt=salt).encode()


def _normal(password: str, min_length: int = 0, field: str = "password") -> str:
    """One form for all keyboards, which differ in how they compose "é"."""
    # Normalising takes seconds on long runs of marks, so the length is checked before it too.
    if len(password) > 4 * MAX_LENGTH or not min_length <= len(unicodedata.normalize("NFC", password)) <= MAX_LENGTH:
        raise invalid(field, f"Must be {MIN_LENGTH} to {MAX_LENGTH} characters long.")
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _HASHER.hash("")
