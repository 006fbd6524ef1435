"""Which address a request counts against."""

import re
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")
_MAX_HOPS = 16


def client_address(peer: str, forwarded_for: str, trusted: Sequence[IPv4Network | IPv6Network]) -> str:
    """The nearest hop that is not a trusted proxy. What lies beyond it in X-Forwarded-For is the client's word."""
    address = _parse(peer)
    hops = forwarded_for.rsplit(",", _MAX_HOPS)
    while address and hops and any(address in network for network in trusted):
        if (further := _parse(hops.pop()[:64])) is None:
            break
        address = further
    if isinstance(address, IPv6Address):  # One customer has a whole /64 to choose from.
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


@lru_cache(1024)
def _parse(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if with_port := _WITH_PORT.fullmatch(text):
        text = with_port[1] or with_port[2] or ""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
