"""Which of a URL's several hosts to try first."""

from typing import Any

from psycopg import ConnectionInfo


class Hosts:
    """The one that worked last. A frozen host would delay each new connection, and an old primary may come back."""

    def __init__(self) -> None:
        self._last: tuple[str, str] | None = None

    def note(self, connected: ConnectionInfo) -> None:
        self._last = connected.host, str(connected.port)

    def in_order(self, parameters: dict[str, Any]) -> dict[str, Any]:
        """A copy of libpq's parameters. Among several hosts it looks for the primary, unless they say otherwise."""
        hosts, ports = (str(parameters.get(name, "")).split(",") for name in ("host", "port"))
        if len(hosts) == 1:
            return dict(parameters)
        ordered = {"target_session_attrs": "read-write"} | parameters
        if len(hosts) == len(ports) and "hostaddr" not in parameters:
            pairs = sorted(zip(hosts, ports, strict=True), key=lambda pair: pair != self._last)
            ordered["host"], ordered["port"] = map(",".join, zip(*pairs, strict=True))
        return ordered
