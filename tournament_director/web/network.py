"""Where the server listens, and the address by which the room reaches it."""

import errno
import os
import re
import socket
import sys
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

from tournament_director.base.refusal import Refusal

PORT = 8420
BACKLOG = 1024
_NEXT_PORTS = 10
# Linux and macOS name an adapter by its kind and a number. Windows gives its maker's description.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge\d|veth|virbr|lx[cd]br|vbox|vmnet|vmenet|vnic|u?tun|tap|wg|zt|feth|ham\d|ppp|ipsec"
    r"|awdl|llw|anpi)|virtual|vmware|hyper-v|wi-fi direct|vpn|tunnel|\btap\b|wintun|wireguard|tailscale|zerotier"
    r"|nordlynx|hamachi|loopback",
    re.IGNORECASE,
)


class Network(NamedTuple):
    address: str
    name: str

    @property
    def virtual(self) -> bool:
        """Whether its name is that of a VPN, a virtual machine, or the laptop's own hotspot."""
        return bool(_VIRTUAL.search(self.name))


def default_host() -> str:
    return os.environ.get("TOURNAMENT_DIRECTOR_HOST") or "0.0.0.0"


def listen(host: str, port: int) -> socket.socket:
    """Open a listening socket. If the port is in use, take one of the next, or else any."""
    if not 0 <= port <= 65535:
        raise Refusal("cannot_serve", "A port is a number from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    following = range(port + 1, min(port + _NEXT_PORTS, 65536))
    for candidate in (port, *following, 0):
        try:
            return socket.create_server((host, candidate), family=family, backlog=BACKLOG)
        except (OSError, TypeError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
            # Windows reports a port that it has reserved as forbidden.
            taken = (errno.EADDRINUSE, errno.EACCES) if sys.platform == "win32" else (errno.EADDRINUSE,)
            if getattr(error, "errno", None) not in taken:
                break
    raise Refusal(
        "cannot_serve",
        "The pages cannot be served at {host}:{port} ({cause}). Check the address and the port.",
        host=host,
        port=str(port),
        cause=cause,
    )


def url_of(host: str, port: int) -> str:
    if ip_address(host).is_unspecified:
        host = room_address(ipv6=":" in host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def room_address(*, ipv6: bool = False) -> str:
    """Guess the laptop's address on the room's network."""
    return next((network.address for network in adapters(ipv6=ipv6)), "::1" if ipv6 else "127.0.0.1")


def adapters(*, ipv6: bool = False) -> list[Network]:
    """List the laptop's addresses but loopback: real adapters' first, and among them a home router's kind."""
    found = [
        Network(each.ip if isinstance(each.ip, str) else each.ip[0], adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv6 == ipv6
    ]
    return sorted((network for network in found if not ip_address(network.address).is_loopback), key=_rank)


def _rank(network: Network) -> tuple[bool, bool, bool, bool, str]:
    ip = ip_address(network.address)
    return ip.is_link_local, network.virtual, not network.address.startswith("192.168."), not ip.is_private, str(ip)
