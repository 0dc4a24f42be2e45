"""The web server. It runs in a thread of its own and reads snapshots, so no client can hold up the console."""

import asyncio
import gc
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from threading import Thread
from typing import Any

from aiohttp import web

from tournament_director.base.error_log import log_error
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import in_this_context
from tournament_director.club.people import People
from tournament_director.club.seasons.board import SeasonBoard
from tournament_director.session.session import Session

from . import guard, network
from .devices import Devices
from .live import LiveFeed, LiveSnapshot
from .public_routes import PublicRoutes
from .staff.feed import OnDesk, StaffFeed
from .staff.routes import StaffRoutes
from .words import in_its_language

BEAT_SECONDS = 4.0

# aiohttp quotes a malformed request in its log, and with it any token.
_SILENT = logging.Logger("web", logging.CRITICAL + 1)


def _log_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log an error that asyncio has caught. On Windows it also reports phones that have gone, which is no fault."""
    if (error := context.get("exception")) and not isinstance(error, OSError):
        log_error(error)


class Server:
    """The web server of a session. Make, start and stop it on the session's thread; any thread may read `snapshot`."""

    def __init__(self, session: Session, on_desk: OnDesk, people: Callable[[], People] = People) -> None:
        self.people = people  # whose names the desk's page suggests; asked on the session's thread
        self.session = session
        self.on_desk: OnDesk = lambda job: on_desk(in_this_context(job))
        self.devices = Devices(session.director)
        self.devices.on_revoke = lambda: self._soon(self._show)
        self.snapshot = LiveSnapshot.of(session)
        self.port = 0
        self.routes: list[web.AbstractRoute] = []
        self.failure: Refusal | None = None  # set if it has ended without being told to
        self._host = "127.0.0.1"
        self._short_names = False
        self._season: SeasonBoard | None = None
        self._thread: Thread | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._live: LiveFeed | None = None
        self._staff: StaffFeed | None = None
        self._stopping = asyncio.Event()
        self._listening = ExitStack()

    @property
    def url(self) -> str:
        return network.url_of(self._host, self.port)

    @property
    def connected(self) -> int:
        return live.pages if (live := self._live) else 0

    @property
    def short_names(self) -> bool:
        return self._short_names

    @short_names.setter
    def short_names(self, short: bool) -> None:
        self._short_names = short
        self._soon(self._show)

    def show_season(self, season: SeasonBoard | None) -> None:
        """Put the table of the event's season on the players' page. Any thread may call this."""
        if season is not self._season:
            self._season = season
            self._soon(self._show)

    def start(self, host: str | None = None, port: int = network.PORT) -> None:
        """Start serving. If the port is in use, `self.port` tells which one was taken instead."""
        self.stop()
        self.failure = None
        listener = network.listen(host or network.default_host(), port)
        self._host, self.port = listener.getsockname()[:2]
        self.refresh()
        self._listening.callback(self.session.listen(lambda news: self.refresh()))
        self._listening.callback(self.session.call.listen(self._follow_call))
        # A rush of phones sets off full collections, which halt the console too. Keep what exists now out of them.
        gc.freeze()
        ready: Future[None] = Future()
        self._thread = Thread(target=self._run, args=(listener, ready), name="web", daemon=True)
        self._thread.start()
        ready.result()

    def stop(self) -> None:
        self._listening.close()
        if thread := self._thread:
            self._soon(self._stopping.set)
            thread.join()
            self._thread = None
            gc.unfreeze()

    def refresh(self) -> None:
        """Take a new snapshot, on the session's thread. Every command does this by itself; an erasure is no command."""
        self.snapshot = LiveSnapshot.of(self.session)
        self._soon(self._show)

    def _follow_call(self, begun: bool) -> None:
        """Tell the phones when a called clock begins or is taken down. They count its seconds by themselves."""
        if begun or self.session.call.countdown is None:
            self.refresh()

    def _soon(self, job: Callable[[], None]) -> None:
        if loop := self._loop:
            with suppress(RuntimeError):  # it has just stopped
                loop.call_soon_threadsafe(job)

    def _show(self) -> None:
        if self._live:
            self._live.show(self.snapshot, self._short_names, self._season)
        if self._staff:
            self._staff.wake()

    def _run(self, listener: socket.socket, ready: Future[None]) -> None:
        try:
            with listener:
                asyncio.run(self._serve(listener, ready))
        except BaseException as error:
            if not ready.done():
                ready.set_exception(error)
                return
            cause = error
            while isinstance(cause, ExceptionGroup):
                cause = cause.exceptions[0]
            self.failure = Refusal(
                "server_ended", "The pages for phones and smart TVs have stopped. {cause}", cause=log_error(cause)
            )
        finally:
            self._loop = self._live = self._staff = None

    async def _serve(self, listener: socket.socket, ready: Future[None]) -> None:
        self._stopping = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(_log_unless_dropped)
        self._live = LiveFeed(self.snapshot, self._short_names, self._season)
        app = web.Application(middlewares=[in_its_language, guard.guard], client_max_size=guard.BODY_BYTES)
        limiter = app[guard.LIMITER] = guard.ConnectionLimiter()
        app.on_response_prepare.append(guard.add_headers)
        PublicRoutes(self._live, lambda: self.snapshot).add_routes(app)
        staff = StaffRoutes(self.session, self.on_desk, self.devices, lambda: self.snapshot, lambda: self.people())
        staff.add_routes(app)
        self._staff, self.routes = staff.feed, list(app.router.routes())
        runner = web.AppRunner(app, access_log=None, logger=_SILENT, handler_cancellation=True, shutdown_timeout=0.2)
        await runner.setup()
        serve = runner.server
        assert serve is not None
        ready.set_result(None)
        try:
            async with asyncio.TaskGroup() as tasks:
                accepting = tasks.create_task(guard.accept(listener, lambda: guard.AdmissionProtocol(limiter, serve)))
                await self._beat(limiter)
                accepting.cancel()
        finally:
            limiter.sweep(everyone=True)
            await runner.cleanup()

    async def _beat(self, limiter: guard.ConnectionLimiter) -> None:
        """Until told to stop, let the pages know that the laptop is there, even while the console is busy."""
        asked: Future[None] | None = None
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), BEAT_SECONDS)
                return
            limiter.sweep()
            if asked is None or asked.done():
                asked = self.on_desk(self.refresh)
            else:
                self._show()
