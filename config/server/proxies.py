"""Learn a visitor's address and scheme from a reverse proxy, if it is one that we trust."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

from asgiref.typing import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGISendCallable,
    Scope,
    WWWScope,
)

from config.environment import Network

Address = IPv4Address | IPv6Address


@dataclass(frozen=True)
class BehindProxies:
    """ASGI middleware that corrects the scope, so that the rest of the site reads no headers.

    Daphne's own option believes any peer, and takes the address that the visitor wrote.
    Proxies are known by their addresses, or else by their number, `hops`. Given both, the nearest
    must have one of the addresses.
    """

    application: ASGI3Application
    proxies: Sequence[Network]
    hops: int = 0

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        if scope["type"] != "lifespan" and self._is_proxied(scope):
            scope = scope.copy()
            if visitor := self._visitor(scope):
                scope["client"] = (str(visitor), 0)
            if _forwarded(scope, b"x-forwarded-proto")[-1].lower() == "https":
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self.application(scope, receive, send)

    def _is_proxied(self, scope: WWWScope) -> bool:
        return self._trusts(_peer(scope)) if self.proxies else self.hops > 0

    def _trusts(self, address: Address | None) -> bool:
        return address is not None and any(address in network for network in self.proxies)

    def _visitor(self, scope: WWWScope) -> Address | None:
        """Each proxy appends its peer, so whatever is left of the last stranger may be forged."""
        entries = _forwarded(scope, b"x-forwarded-for")
        if self.hops:
            return _address(entries[-self.hops]) if len(entries) >= self.hops else None
        for entry in reversed(entries):
            address = _address(entry)
            if not self._trusts(address):
                break
        return address


def _peer(scope: WWWScope) -> Address | None:
    client = scope.get("client")
    return _address(client[0]) if client else None


def _forwarded(scope: WWWScope, header: bytes) -> list[str]:
    """The entries of a comma-separated header, or [""] if it is absent."""
    values = b",".join(value for name, value in scope["headers"] if name == header)
    return [entry.strip() for entry in values.decode("latin-1").split(",")]


def _address(text: str) -> Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
