"""The addresses that the server listens on and is reached at."""

import errno
import os
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

# Adapters that lead to containers, virtual machines or a VPN rather than to the Wi-Fi.
VIRTUAL_ADAPTERS = (
    *("br-", "bridge", "docker", "podman", "vbox", "veth", "virbr", "vmnet"),
    *("tailscale", "tap", "tun", "utun", "wg", "zt"),
)
# Windows gives a description instead, such as "Hyper-V Virtual Ethernet Adapter".
VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tunnel", "wintun", "zerotier")


class CannotListen(Exception):
    """Its text says why, in one line."""


def claim(host: str, port: int) -> str:
    """Check that the port can be opened, and return the IP address that `host` stands for."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.socket(family) as probe:
            if os.name == "posix":
                # As Twisted does, so that the last run's closing connections do not count.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
            return str(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is already in use. Choose another.") from None
        raise CannotListen(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    except TypeError:
        raise CannotListen(f"{host!r} is not a host name or an address.") from None


def lan_address() -> str | None:
    """This computer's likeliest address on the Wi-Fi. Nothing is sent to find it."""
    candidates = [
        (_is_virtual(adapter.nice_name.lower()), not address.is_private, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    # Among equals the highest wins, which puts a home router's 192.168 before 172.16 and 10.
    best = min(candidates, key=lambda each: (*each[:2], -int(each[2])), default=None)
    return str(best[2]) if best else None


def _is_virtual(name: str) -> bool:
    return name.startswith(VIRTUAL_ADAPTERS) or any(word in name for word in VIRTUAL_WORDS)


def local_url(address: str, port: int) -> str:
    """Where a browser on this computer finds a server that listens on `address`."""
    if ip_address(address).is_unspecified:
        address = "::1" if ":" in address else "127.0.0.1"
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def shared_url(address: str, port: int) -> str:
    """Where other phones find a server that listens on `address`, or "" if they cannot."""
    if ip_address(address).is_loopback:
        return ""
    reachable = lan_address() if ip_address(address).is_unspecified else address
    return local_url(reachable, port) if reachable else ""
