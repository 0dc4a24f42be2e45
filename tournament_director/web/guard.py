"""What the server lets in: a limited number of connections, and only requests that are meant for it."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from time import monotonic
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

from tournament_director.base.error_log import log_error
from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.wording.phrases import explain

from .network import BACKLOG

BODY_BYTES = 64 * 1024
QUERY_LENGTH = 80
CONNECTIONS = 4000
FROM_ONE_ADDRESS = 100
IDLE_SECONDS = 30.0
_FILES_FOR_THE_CONSOLE = 128
_RETRY_SECONDS = 0.01
_USE_THE_CODE = N_("Open the address that the QR code shows.")
_TOO_LARGE = N_("The request is too large. Send less at a time.")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Tournament Director",
}


class ConnectionLimiter:
    """A limit on the open connections, which also closes those on which nothing gets through."""

    def __init__(self) -> None:
        self._most = _affordable(CONNECTIONS)
        self._seen: dict[asyncio.BaseTransport, float] = {}
        self._by_address: dict[str, list[asyncio.Transport]] = {}

    def admit(self, transport: asyncio.Transport) -> bool:
        address = (transport.get_extra_info("peername") or ("0.0.0.0",))[0]
        if self._full(address):
            self.sweep()
            if self._full(address):
                return False
        self._by_address.setdefault(address, []).append(transport)
        self._seen[transport] = monotonic()
        return True

    def _full(self, address: str) -> bool:
        greedy = len(self._by_address.get(address, ())) >= FROM_ONE_ADDRESS and not ip_address(address).is_loopback
        return greedy or len(self._seen) >= self._most

    def touch(self, request: web.Request) -> None:
        if request.transport in self._seen:
            self._seen[request.transport] = monotonic()

    def sweep(self, *, everyone: bool = False) -> None:
        oldest = monotonic() - IDLE_SECONDS
        for address, transports in list(self._by_address.items()):
            for transport in transports:
                closed = transport.is_closing() and not transport.get_write_buffer_size()
                if everyone or closed or self._seen[transport] < oldest:
                    if not closed:
                        transport.abort()
                    del self._seen[transport]
            transports[:] = [transport for transport in transports if transport in self._seen]
            if not transports:
                del self._by_address[address]


LIMITER = web.AppKey("limiter", ConnectionLimiter)


class AdmissionProtocol(asyncio.Protocol):
    """The protocol that hands a new connection to aiohttp, if the limit admits it."""

    def __init__(self, limiter: ConnectionLimiter, serve: Callable[[], asyncio.Protocol]) -> None:
        self._limiter, self._serve = limiter, serve

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        if not self._limiter.admit(transport):
            transport.abort()
            return
        protocol = self._serve()
        transport.set_protocol(protocol)
        protocol.connection_made(transport)


async def accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Accept connections until cancelled. Raise OSError only if the listener itself is broken.

    On Windows, asyncio's own server closes its listener when one connection is dropped while it is accepted
    (CPython issue 93821), and the other kind of loop, which does not, ends at 512 sockets.
    """
    loop = asyncio.get_running_loop()
    listener.setblocking(False)

    async def connect(connection: socket.socket) -> None:
        try:
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            connection.close()

    async with asyncio.TaskGroup() as connecting:
        while True:
            try:
                connection, _address = await loop.sock_accept(listener)
            except OSError:
                listener.listen(BACKLOG)  # changes nothing in a sound listener, and raises for a broken one
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                connecting.create_task(connect(connection))


def _affordable(wanted: int) -> int:
    """Work out how many connections to allow. Each is an open file, and the console must be able to open its own."""
    if sys.platform == "win32":
        return wanted
    import resource

    allowed, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + _FILES_FOR_THE_CONSOLE
    if allowed == resource.RLIM_INFINITY or allowed >= needed:
        return wanted
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed if hard < 0 else min(needed, hard), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _FILES_FOR_THE_CONSOLE


def _own_host(request: web.Request) -> bool:
    """Tell whether a request names this laptop. Another name may be a foreign site's, and would count as our origin."""
    host = request.headers.get("Host", "").lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    laptop = socket.gethostname().lower().partition(".")[0]
    return name in (request.get_extra_info("sockname", (None,))[0], "localhost", laptop, f"{laptop}.local")


def event_closed() -> Refusal:
    return Refusal("event_closed", "This event has been closed on the laptop.")


def refuse(status: int, code: str, message: str) -> web.Response:
    return web.json_response({"ok": False, "error": code, "message": _(message)}, status=status)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    request.app[LIMITER].touch(request)
    own_origin = f"http://{request.headers.get('Host')}".lower()
    if not _own_host(request):
        return refuse(403, "foreign_host", _USE_THE_CODE)
    if request.headers.get("Origin", own_origin).lower() != own_origin:
        return refuse(403, "foreign_origin", _USE_THE_CODE)
    if (request.content_length or 0) > BODY_BYTES:
        return refuse(413, "too_large", _TOO_LARGE)
    try:
        return await handler(request)
    except web.HTTPRequestEntityTooLarge:
        return refuse(413, "too_large", _TOO_LARGE)
    except (web.HTTPException, ConnectionError):
        raise
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "event_closed":
            return refuse(410, error.code, explain(error))
        log_error(error)
        return refuse(500, "unexpected", N_("Something went wrong on the laptop. Try again."))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
