"""The operator's settings, read once from the environment."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass

from uno_backend.errors import OperatorError

DEFAULT_DATABASE_URL = "sqlite:///uno.db"

_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)


@dataclass(frozen=True, repr=False)  # No repr: settings hold secrets.
class Settings:
    database_url: str = DEFAULT_DATABASE_URL
    rate_limits: bool = True

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        read = _Reader(environment)
        return cls(
            database_url=read.url("UNO_DATABASE_URL") or DEFAULT_DATABASE_URL,
            rate_limits=read.switch("UNO_RATE_LIMITS", default=True),
        )


class _Reader:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment

    def text(self, name: str) -> str:
        """The value without the spaces, line ends and quotes that env files leave around it."""
        value = self._environment.get(name, "").strip()
        quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
        return value[1:-1] if quoted else value

    def url(self, name: str) -> str:
        value = self.text(name)
        # The rest of such a password would be taken for the host: sent to DNS, and shown in the error.
        if re.match(r"[^:/]+://[^:/]*:[^@]*@[^/?]*@", value):
            raise OperatorError(f"{name} has an @ in its password. Write it as %40.")
        return value

    def switch(self, name: str, default: bool) -> bool:
        value = self.text(name)
        if value and value.lower() not in _SWITCH:
            raise OperatorError(f"{name} must be on or off, not {value!r}.")
        return _SWITCH.get(value.lower(), default)
