"""Which address a request counts against."""

import re
from collections.abc import Sequence
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

Networks = Sequence[IPv4Network | IPv6Network]

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")
_MAX_HOPS = 16


def is_trusted(peer: str, trusted: Networks) -> bool:
    address = _parse(peer)
    return address is not None and any(address in network for network in trusted)


def client_address(peer: str, forwarded_for: str, trusted: Networks) -> str:
    """The nearest hop that is not a trusted proxy. The client can forge what lies beyond it in X-Forwarded-For."""
    hops = forwarded_for.rsplit(",", _MAX_HOPS)
    while hops and is_trusted(peer, trusted) and (further := _parse(hops.pop()[:64])):
        peer = str(further)
    return peer


def limit_key(peer: str) -> str:
    """The same for all addresses that count as one client."""
    address = _parse(peer)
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
