"""The web server. It runs in a thread of its own and reads snapshots, so no client can hold up the console."""

import asyncio
import gc
import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import partial
from threading import Thread
from typing import Any

from aiohttp import web

from tournament_director.base.error_log import log_error
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import in_this_context
from tournament_director.club.people import People
from tournament_director.club.seasons.board import SeasonBoard
from tournament_director.session.session import Session
from tournament_director.session.shared_tills import share_tills
from tournament_director.session.venue import Joined, Left, Venue, VenueUpdate
from tournament_director.session.venue_lines import badges

from . import guard, network
from .devices import Devices
from .live import LiveSnapshot
from .public_routes import PublicRoutes
from .served import ServedEvent, ServedEvents
from .staff.feed import OnDesk
from .staff_routes import StaffRoutes
from .words import in_its_language

BEAT_SECONDS = 4.0

# aiohttp quotes a malformed request in its log, and with it any token.
_SILENT = logging.Logger("web", logging.CRITICAL + 1)


def _log_unless_dropped(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log an error that asyncio has caught. On Windows it also reports phones that have gone, which is no fault."""
    if (error := context.get("exception")) and not isinstance(error, OSError):
        log_error(error)


class Server:
    """The web server of a venue. Make, start and stop it on the thread of the venue's events."""

    def __init__(
        self, venue: Venue, on_desk: OnDesk, people: Callable[[], People] = People, devices: Devices | None = None
    ) -> None:
        share_tills(venue)
        self.people = people  # whose names the desk's page suggests; asked on the venue's thread
        self.venue = venue
        self.on_desk: OnDesk = lambda job: on_desk(in_this_context(job))
        self.devices = devices or Devices(venue)
        self.devices.on_revoke = lambda: self._soon(self._show)
        self.events = ServedEvents()
        self.port = 0
        self.routes: list[web.AbstractRoute] = []
        self.failure: Refusal | None = None  # set if it has ended without being told to
        self._host = "127.0.0.1"
        self._short_names = False
        self._seasons: dict[str, SeasonBoard | None] = {}
        self._thread: Thread | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stopping = asyncio.Event()
        self._listening = ExitStack()

    @property
    def url(self) -> str:
        return network.url_of(self._host, self.port)

    @property
    def connected(self) -> int:
        return sum(event.live.pages for event in self.events.all)

    @property
    def snapshot(self) -> LiveSnapshot:
        """The first event, as the pages have it."""
        return self.events.all[0].snapshot

    @property
    def short_names(self) -> bool:
        return self._short_names

    @short_names.setter
    def short_names(self, short: bool) -> None:
        self._short_names = short
        self._soon(self._show)

    def show_season(self, event_id: str, season: SeasonBoard | None) -> None:
        """Put the table of an event's season on its players' page. Any thread may call this."""
        if season is not self._seasons.get(event_id):
            self._seasons[event_id] = season
            self._soon(self._show)

    def start(self, host: str | None = None, port: int = network.PORT) -> None:
        """Start serving. If the port is in use, `self.port` tells which one was taken instead."""
        self.stop()
        self.failure = None
        listener = network.listen(host or network.default_host(), port)
        self._host, self.port = listener.getsockname()[:2]
        self.events = ServedEvents()
        for session in self.venue.sessions:
            self._add(session)
        self._listening.callback(self.venue.listen(self._follow))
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
        for event in self.events.all:
            self._remove(event)

    def refresh(self, *events: ServedEvent) -> None:
        """Take new snapshots of these events or of all, on the venue's thread. Every command does this by itself."""
        for event in events or self.events.all:
            event.snapshot = LiveSnapshot.of(event.session)
        current = badges(self.venue)  # a new name can change the labels of other events too
        for event in self.events.all:
            event.badge = current.get(event.session, event.badge)
        self._soon(partial(self._show, *events))

    def _add(self, session: Session) -> None:
        event = ServedEvent(
            session,
            badges(self.venue)[session],
            lambda job: self.on_desk(job),
            lambda: self.people(),
            self._short_names,
        )
        event.listening.callback(session.call.listen(partial(self._follow_call, event)))
        self.events.all += (event,)

    def _remove(self, event: ServedEvent) -> None:
        self.events.all = tuple(each for each in self.events.all if each is not event)
        event.open = False
        event.listening.close()

    def _follow(self, session: Session, news: VenueUpdate) -> None:
        event = self.events.with_id(session.director.journal.event_id)
        if isinstance(news, Joined):
            self._add(session)
            self.refresh()
        elif event and isinstance(news, Left):
            self._remove(event)
            self._seasons.pop(event.id, None)
            self._soon(event.end_streams)
            self.refresh()
        elif event:
            self.refresh(event)

    def _follow_call(self, event: ServedEvent, begun: bool) -> None:
        """Tell the phones when a called clock begins or is taken down. They count its seconds by themselves."""
        if begun or event.session.call.countdown is None:
            self.refresh(event)

    def _soon(self, job: Callable[[], None]) -> None:
        if loop := self._loop:
            with suppress(RuntimeError):  # it has just stopped
                loop.call_soon_threadsafe(job)

    def _show(self, *events: ServedEvent) -> None:
        for event in events or self.events.all:
            event.show(self._short_names, self._seasons.get(event.id))
        self.events.wake()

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
            self._loop = None

    async def _serve(self, listener: socket.socket, ready: Future[None]) -> None:
        self._stopping = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(_log_unless_dropped)
        self._show()
        app = web.Application(middlewares=[in_its_language, guard.guard], client_max_size=guard.BODY_BYTES)
        limiter = app[guard.LIMITER] = guard.ConnectionLimiter()
        app.on_response_prepare.append(guard.add_headers)
        PublicRoutes(self.events).add_routes(app)
        StaffRoutes(self.events, self.on_desk, self.devices).add_routes(app)
        self.routes = list(app.router.routes())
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
            for event in self.events.all:
                event.end_streams()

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
