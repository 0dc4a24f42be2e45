"""The events that the server shows, and which of them a request means."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from typing import TypeVar

from aiohttp import web

from tournament_director.club.people import People
from tournament_director.club.seasons.board import SeasonBoard
from tournament_director.session.session import Session
from tournament_director.views.search import PlayerFinder
from tournament_director.views.venue import Badge

from .guard import event_closed
from .live import LiveFeed, LiveSnapshot
from .staff.answers import Orders
from .staff.feed import OnDesk, StaffFeed

T = TypeVar("T")


class ServedEvent:
    """One event on the web. It is made on the desk's thread, and its feeds then belong to the server's."""

    def __init__(
        self, session: Session, badge: Badge, on_desk: OnDesk, people: Callable[[], People], short_names: bool
    ) -> None:
        self.session, self.id, self._on_desk = session, badge.id, on_desk
        self.snapshot, self.badge = LiveSnapshot.of(session), badge  # any thread may read these
        self.open = True
        self.live = LiveFeed(self.snapshot, short_names)
        self.staff, self.orders = StaffFeed(session, self.on_desk, people), Orders(session)
        self.finders = {False: PlayerFinder(), True: PlayerFinder()}  # for the public, by `short_names`
        self.listening = ExitStack()

    def on_desk(self, job: Callable[[], T]) -> Future[T]:
        """Run a job on the desk's thread, unless the event is closed while the job waits for its turn."""

        def while_open() -> T:
            if not self.open:
                raise event_closed()
            return job()

        return self._on_desk(while_open)

    def show(self, short_names: bool, season: SeasonBoard | None) -> None:
        self.live.show(self.snapshot, short_names, season)
        self.staff.wake()

    def end_streams(self) -> None:
        self.live.close()
        self.staff.close()


class ServedEvents:
    """The served events, in the order of their opening."""

    def __init__(self) -> None:
        self.all: tuple[ServedEvent, ...] = ()  # replaced and never changed, so any thread may read it
        self.news = asyncio.Event()  # set, and replaced, when any event changes, comes or goes

    def wake(self) -> None:
        news, self.news = self.news, asyncio.Event()
        news.set()
        for event in self.all:
            event.staff.nudge()

    def with_id(self, event_id: str) -> ServedEvent | None:
        return next((each for each in self.all if each.id == event_id), None)

    def find(self, request: web.Request) -> ServedEvent | None:
        """Return the open event that a request names with `?event=`, or the first if it names none."""
        named = request.query.get("event")
        return next(iter(self.all), None) if named is None else self.with_id(named)

    def meant_by(self, request: web.Request) -> ServedEvent:
        """Return the event that `find` gives, and refuse the request if there is none."""
        if event := self.find(request):
            return event
        raise event_closed()
