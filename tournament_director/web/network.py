"""Where the server listens, and the address by which the room reaches it."""

import errno
import os
import socket
import sys
from ipaddress import ip_address

import ifaddr

from tournament_director.base.refusal import Refusal

PORT = 8420
_NEXT_PORTS = 10
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "hyper-v", "tun", "utun", "wg")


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
            return socket.create_server((host, candidate), family=family, backlog=1024)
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
    """Guess the laptop's address on the room's network: a real adapter's, and a home router's kind first."""
    found = [
        (adapter.nice_name.lower(), ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv6 == ipv6
    ]
    ranked = [
        (ip.is_link_local, name.startswith(_VIRTUAL), not str(ip).startswith("192.168."), not ip.is_private, str(ip))
        for name, ip in found
        if not ip.is_loopback
    ]
    return min(ranked)[-1] if ranked else "::1" if ipv6 else "127.0.0.1"
