"""Views for staff phones, once or as a stream. The desk gives one moment for all phones, and a worker does the rest."""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from hashlib import blake2s
from typing import NamedTuple, Protocol, Self, TypeVar

from msgspec import Raw
from msgspec.json import decode, encode

from tournament_director.api.event_file import refused
from tournament_director.base import i18n
from tournament_director.base.error_log import log_error
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import Worker
from tournament_director.club.people import People
from tournament_director.session.session import Session
from tournament_director.views.search import PlayerFinder

from ..devices import Device
from ..guard import event_closed
from .head import head
from .permissions import Json, not_allowed
from .registry import VIEWS
from .seen import Moment, Seen

T = TypeVar("T")
ALL_EVENTS = "events"  # the one view that no single event can give
_FRESH_SECONDS = 1.0  # a phone that joins later than this gets a new moment, and so the right clock


class OnDesk(Protocol):
    """A function that runs a job on the thread that owns the session."""

    def __call__(self, job: Callable[[], T], /) -> Future[T]: ...


class Wanted(NamedTuple):
    """A view that a phone asks for. `digest` is that of the answer which it already has."""

    name: str
    arguments: Json
    digest: str = ""


class _Built(NamedTuple):
    answer: bytes
    digest: str

    @classmethod
    def of(cls, answer: bytes) -> Self:
        return cls(answer, blake2s(answer, digest_size=8).hexdigest())


class _Edition(NamedTuple):
    """A moment on its way from the desk, and the views of it that phones can share."""

    moment: "asyncio.Future[Moment]"
    asked_at: float
    shared: dict[bytes, _Built]


class StaffFeed:
    """The source of all views for staff phones. It belongs to the server's thread."""

    def __init__(self, session: Session, on_desk: OnDesk, people: Callable[[], People]) -> None:
        self._session, self._on_desk, self._people = session, on_desk, people
        self._event_id = session.director.journal.event_id
        self._finder, self._worker = PlayerFinder(), Worker("staff-views")
        self._edition: _Edition | None = None
        self._news, self._closed = asyncio.Event(), False

    def close(self) -> None:
        """Let the worker go. The streams look again, and find the event closed."""
        self._closed = True
        self._worker.close()
        self.wake()

    def wake(self) -> None:
        """Have every stream look again, after a change or because time has passed."""
        self._edition = None
        self.nudge()

    def nudge(self) -> None:
        """Have every stream look again, after a change in another event."""
        news, self._news = self._news, asyncio.Event()
        news.set()

    async def read(self, device: Device, build: Callable[[Seen], T], *, on_desk: bool = False) -> T:
        """Build something from the event as it is now."""
        return await self._build(await self._new_edition().moment, device, build, on_desk)

    async def view(self, device: Device, name: str, arguments: Json) -> Json:
        if (offer := VIEWS.get(name)) is None:
            raise not_allowed()
        build = partial(offer.function, **offer.read(device, arguments))
        return await self.read(
            device, lambda seen: {"version": seen.timeline.version, "view": build(seen)}, on_desk=offer.on_desk
        )

    async def summary(self, device: Device) -> Json:
        """Give the view `event`. It is built once between two wakings, however many phones of other events ask."""
        edition = self._edition = self._edition or self._new_edition()
        built = await self._shared(edition, await asyncio.shield(edition.moment), device, Wanted("event", {}))
        summary: Json = decode(built.answer).get("view", {})
        return summary

    async def follow(
        self, device: Device, wanted: list[Wanted], all_events: Callable[[], Awaitable[Json]]
    ) -> AsyncGenerator[bytes]:
        """Yield the head, with each view that has changed, now and whenever there is news."""
        digests = [each.digest for each in wanted]
        while True:
            news, edition = self._news, self._edition
            if edition is None or time.monotonic() - edition.asked_at > _FRESH_SECONDS:
                edition = self._edition = self._new_edition()
            moment = await asyncio.shield(edition.moment)
            built = [
                _Built.of(encode(await all_events()))
                if each.name == ALL_EVENTS
                else await self._shared(edition, moment, device, each)
                for each in wanted
            ]
            message = await self._build(moment, device, head, False)
            clock = message["clock"]
            if clock["running"]:
                clock["left_ms"] = max(0, clock["left_ms"] - int((time.monotonic() - edition.asked_at) * 1000))
            message["event_id"] = self._event_id
            message["time"] = time.time() * 1000
            message["views"] = [
                None if each.digest == known else {"digest": each.digest, "answer": Raw(each.answer)}
                for each, known in zip(built, digests, strict=True)
            ]
            digests = [each.digest for each in built]
            yield encode(message)
            try:
                # The end of a level is news that nobody announces.
                ends = clock["left_ms"] / 1000 + _FRESH_SECONDS / 10 if clock["running"] and clock["left_ms"] else None
                await asyncio.wait_for(news.wait(), ends)
            except TimeoutError:
                self.wake()

    def _moment(self) -> Moment:
        return Moment(self._session, self._people())

    def _new_edition(self) -> _Edition:
        return _Edition(asyncio.wrap_future(self._on_desk(self._moment)), time.monotonic(), {})

    async def _build(self, moment: Moment, device: Device, build: Callable[[Seen], T], on_desk: bool) -> T:
        if self._closed:
            raise event_closed()
        if on_desk:
            session = self._session
            job = self._on_desk(lambda: build(Seen(self._moment(), device, session.director.names.finder, session)))
        else:
            job = self._worker.submit(lambda: build(Seen(moment, device, self._finder)))
        return await asyncio.wrap_future(job)

    async def _shared(self, edition: _Edition, moment: Moment, device: Device, wanted: Wanted) -> _Built:
        """Build a view, unless a phone of the same role, table and language has just been given it."""
        key = encode([device.role, device.table, i18n.language(), wanted.name, wanted.arguments])

        def build(seen: Seen) -> _Built:
            if found := edition.shared.get(key):
                return found
            made = _Built.of(_answer(seen, device, wanted))
            if not seen.personal:
                edition.shared[key] = made
            return made

        offer = VIEWS.get(wanted.name)
        return edition.shared.get(key) or await self._build(moment, device, build, bool(offer and offer.on_desk))


def _answer(seen: Seen, device: Device, wanted: Wanted) -> bytes:
    """Encode a view or why there is none. One that fails must not take the phone's other views with it."""
    try:
        if (offer := VIEWS.get(wanted.name)) is None:
            raise not_allowed()
        return encode({"ok": True, "view": offer.function(seen, **offer.read(device, wanted.arguments))})
    except Refusal as refusal:
        return encode(refused(refusal, seen.state.terms.currency))
    except Exception as error:
        log_error(error)
        return encode(refused(Refusal("unexpected", "Something went wrong on the laptop. Try again.")))
