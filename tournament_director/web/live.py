"""Snapshots and server-sent events. Each page is sent the newest state when it can take it, so none queues up."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Self

from aiohttp import web
from msgspec import Struct
from msgspec.json import encode

from tournament_director.base import i18n
from tournament_director.base.timekeeper import system_uptime
from tournament_director.club.seasons.board import SeasonBoard
from tournament_director.session.session import Session
from tournament_director.tournament.model.clock import Anchor, Reading, read
from tournament_director.tournament.model.state import State

from .guard import LIMITER
from .public import PublicView
from .public_face import worded_levels


class LiveSnapshot(Struct, frozen=True):
    """The event at one moment, in a form that any thread may read."""

    event_id: str
    state: State
    anchor: Anchor | None
    version: int
    created: datetime
    announcement: str
    at: datetime
    uptime: float

    @classmethod
    def of(cls, session: Session) -> Self:
        timeline, uptime, now = session.director.timeline, system_uptime().with_sleep, session.director.now()
        event_id, text = session.director.journal.event_id, session.announcement.text
        return cls(event_id, timeline.state, timeline.anchor, timeline.version, timeline.created_at, text, now, uptime)

    def now(self) -> datetime:
        """Tell the event's time without asking the director, who belongs to another thread."""
        return self.at + timedelta(seconds=system_uptime().with_sleep - self.uptime)

    def reading(self) -> Reading:
        return read(self.state.levels, self.anchor, self.now())


def stream_event(name: str, data: object) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name.encode(), encode(data))


def whole_number(request: web.Request, name: str) -> int | None:
    text = request.query.get(name)
    if text is not None and not (text.isdecimal() and len(text) < 10):
        raise web.HTTPBadRequest(text=f"{name}: 0-999999999")
    return None if text is None else int(text)


class LiveFeed:
    """The feed of the event to the open pages. It belongs to the server's thread."""

    def __init__(self, snapshot: LiveSnapshot, short_names: bool) -> None:
        self.pages, self._open = 0, True
        self.season: SeasonBoard | None = None
        self.public = PublicView(snapshot.state, short_names)
        self._news = asyncio.Event()
        # A page loads its lists anew when this changes, so no count may come again after a restart.
        self._edition = secrets.randbits(48)
        self.show(snapshot, short_names)

    def close(self) -> None:
        """End the streams. A page that comes again is told that the event is closed, or is given the first one."""
        self._open = False
        self._news.set()

    def show(self, snapshot: LiveSnapshot, short_names: bool, season: SeasonBoard | None = None) -> None:
        if season is not self.season:
            self.season = season
            self._edition += 1
        if snapshot.state is not self.public.state or short_names != self.public.short_names:
            self.public = PublicView(snapshot.state, short_names)
            self._edition += 1
        self._snapshot = snapshot
        self._worded: dict[str, tuple[bytes, bytes]] = {}
        self._clock: tuple[float, bytes] | None = None
        news, self._news = self._news, asyncio.Event()
        news.set()

    def _clock_event(self) -> bytes:
        """Encode the clock as time left, never as a time of day, so that a phone's own clock plays no part."""
        now = asyncio.get_running_loop().time()
        if self._clock is None or now - self._clock[0] > 0.05:
            clock = self._snapshot.reading()
            self._clock = (
                now,
                stream_event("clock", {"row": clock.row, "left_ms": clock.left_ms, "running": clock.running}),
            )
        return self._clock[1]

    def _levels_and_view(self) -> tuple[bytes, bytes]:
        """Encode what all pages are sent, once for each language that is asked for."""
        snapshot, language = self._snapshot, i18n.language()
        if language not in self._worded:
            about = {"event": snapshot.created, "version": snapshot.version, "edition": self._edition}
            view = self.public.figures(snapshot.reading()) | about | {"announcement": snapshot.announcement}
            view["event_id"] = snapshot.event_id
            view["season"] = self.season is not None
            self._worded[language] = (
                stream_event("levels", worded_levels(snapshot.state.levels)),
                stream_event("view", view),
            )
        return self._worded[language]

    def _parts(self, player: int | None) -> list[bytes]:
        return [*self._levels_and_view(), b"" if player is None else stream_event("player", self.public.player(player))]

    async def once(self, beside: Callable[[], bytes]) -> web.Response:
        """Send the present state once, for browsers that have no server-sent events."""
        return web.Response(
            body=b"".join(self._parts(None)) + beside() + self._clock_event(), content_type="text/plain"
        )

    async def stream(self, request: web.Request, beside: Callable[[], bytes]) -> web.StreamResponse:
        """Send what changes. `beside` gives the list of the open events, which goes with every clock."""
        player = whole_number(request, "player")
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        sent: list[bytes] = []
        self.pages += 1
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                while self._open:
                    news, parts = self._news, self._parts(player)
                    # The clock comes last and always: on it the page draws, and knows that the laptop is there.
                    fresh = b"".join(part for part in parts if part not in sent)
                    await response.write(fresh + beside() + self._clock_event())
                    sent = parts
                    request.app[LIMITER].touch(request)
                    await news.wait()
        finally:
            self.pages -= 1
        return response
