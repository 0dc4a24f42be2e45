"""The web server of the open event. It outlives the console, which is made anew for another language or theme."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from datetime import timedelta
from ipaddress import IPv4Address
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tournament_director.base.i18n import N_
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import fulfil
from tournament_director.club.people import People
from tournament_director.session.backups import LaptopProblem
from tournament_director.session.venue import Venue
from tournament_director.web.devices import Devices, ServedAt
from tournament_director.web.network import PORT, Network, adapters

from ..kit.desk import Desk
from .phone_actions import PhoneActions

if TYPE_CHECKING:
    from tournament_director.club.seasons.board import SeasonBoard
    from tournament_director.web.server import Server
_LOOK_MS = 10_000
THIS_LAPTOP = "127.0.0.1"
_ENDED = LaptopProblem(
    N_("Phones cut off"),
    N_("The pages for phones and smart TVs have stopped. Switch them on again under Screens → Phones."),
)
_AWAITED = LaptopProblem(
    N_("Phones cut off"),
    N_(
        "The laptop is not in the network in which it served the phones. They come back when it is. "
        "To use another network, switch them on under Screens → Phones."
    ),
)
_STILL_OF_INTEREST = timedelta(hours=1)  # after its last action, of an event that is over


class PhoneService(QObject):
    changed = Signal()

    def __init__(self, desk: Desk, people: Callable[[], People]) -> None:
        super().__init__()
        self._desk, self._people = desk, people
        self.server: Server | None = None
        self.failure: Refusal | None = None  # why it could not be switched on, or has ended
        self.networks: list[Network] = []
        self.address = ""  # the one that it answers on, or last did
        self._made: Server | None = None  # kept while it is off, with its pairing codes
        self._season: SeasonBoard | None = None
        self._port = PORT  # the one that was asked for
        self._served_at = ServedAt(desk.director)
        self._awaited: tuple[str, int] | None = None  # where it was on when the event was last open
        self._relay = JobRelay()
        self._actions = PhoneActions(desk, self)
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self.look_for_networks)
        desk.room_changed.connect(self._pass_on)
        desk.ticked.connect(self._notice_end)

    @property
    def url(self) -> str | None:
        return self.server.url if self.server else None

    @property
    def devices(self) -> Devices:
        """The paired phones, even while the server is off, so that a lost one can be revoked before it is let in."""
        return self._made.devices if self._made else Devices(Venue(self._desk.session))

    @property
    def reachable(self) -> bool:
        return self.server is not None and any(network.address == self.address for network in self.networks)

    @property
    def port_in_use(self) -> int | None:
        """The port that was asked for, if another had to be taken."""
        return self._port if self.server and self.server.port != self._port else None

    def come_back(self) -> None:
        """Serve again where the event was served when it was last open. Paired phones know no other address."""
        director = self._desk.director
        if director.state.over and director.now() - director.saved_at > _STILL_OF_INTEREST:
            return
        self._awaited = self._served_at.read()
        if self._awaited:
            self._desk.service_problems["phones"] = _AWAITED
            self._timer.start()
            self.look_for_networks()

    def switch(self, on: bool) -> None:
        if on == (self.server is not None):
            return
        if on:
            self.networks = networks()
            still_there = any(network.address == self.address for network in self.networks)
            self.use_network(self.address if still_there else self._likeliest())
        else:
            self._stop()
            self._served_at.write(None)
            self._publish()

    def use_network(self, address: str, port: int | None = None) -> None:
        """Start the server on this network alone, and not on others that the laptop happens to be in."""
        # aiohttp takes long to load, and many evenings need none of it.
        from tournament_director.web.server import Server

        self._stop()
        self.address, self._port, self._relay = address, port or PORT, JobRelay()
        server = self._made = self._made or Server(
            Venue(self._desk.session), lambda job: self._relay.on_desk(job), self._people
        )
        server.short_names = self._desk.preferences.short_names
        server.show_season(self._desk.director.journal.event_id, self._season)
        try:
            server.start(address, self._port)
        except Refusal as refusal:
            self._stop()
            self.failure = refusal
        else:
            self.server = server
            self._served_at.write((address, server.port))
            self._timer.start()
        self._publish()

    def show_season(self, season: "SeasonBoard | None") -> None:
        self._season = season
        if self.server:
            self.server.show_season(self._desk.director.journal.event_id, season)

    def use_short_names(self, short: bool) -> None:
        self._desk.preferences.short_names = short
        self._desk.preferences.save()
        self._desk.room_changed.emit()

    def look_for_networks(self) -> None:
        """Take the first real network to appear. A lost one may come back, so no other is taken for it."""
        if self._awaited:
            self.networks = networks()
            if self._awaited[0] in (THIS_LAPTOP, *(network.address for network in self.networks)):
                self.use_network(*self._awaited)
            return
        if self.server is None or (found := networks()) == self.networks:
            return
        had_none = self.address == THIS_LAPTOP and not self.reachable
        self.networks = found
        if had_none and self._likeliest() != THIS_LAPTOP:
            self.use_network(self._likeliest())
        else:
            self._publish()

    def reword(self) -> None:
        """Refresh the phones after a change that no command makes: the language, or a name that was erased."""
        if self._made:
            self._made.refresh()

    def close(self) -> None:
        self._stop()
        self._actions.close()

    def _likeliest(self) -> str:
        """Return the address to take unasked. That is never a virtual adapter's, which phones can seldom reach."""
        return next((network.address for network in self.networks if not network.virtual), THIS_LAPTOP)

    def _notice_end(self) -> None:
        if self.server and (failure := self.server.failure):
            self._stop()
            self.failure = failure
            self._publish()
            self._desk.service_problems["phones"] = _ENDED
            self._desk.refuse(_ENDED.explained())

    def _stop(self) -> None:
        self._desk.service_problems["phones"] = None
        self._timer.stop()
        # The relay first: stopping waits for requests, and they may be waiting for this thread.
        self._relay.close()
        if self.server:
            self.server.stop()
        self.server = self.failure = self._awaited = None

    def _publish(self) -> None:
        """Publish the server's address only while it is reachable, so the room sees no code that leads nowhere."""
        self._desk.public_url = self.url if self.reachable else None
        self.changed.emit()

    def _pass_on(self) -> None:
        if self.server:
            self.server.short_names = self._desk.preferences.short_names


def networks() -> list[Network]:
    """Return the laptop's networks, the likeliest for a room's Wi-Fi first."""
    if fixed := os.environ.get("TOURNAMENT_DIRECTOR_HOST"):
        return [Network(fixed, "")]
    return [network for network in adapters() if not IPv4Address(network.address).is_link_local]


T = TypeVar("T")


class JobRelay(QObject):
    """A queue of jobs for the window's thread. Closing cancels all, so none meets a closed event or waits for ever."""

    _posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[tuple[Future[Any], Callable[[], Any]]] = deque()
        self._lock = Lock()
        self._open = True
        self._posted.connect(self._run_next, Qt.ConnectionType.QueuedConnection)

    def on_desk(self, job: Callable[[], T]) -> Future[T]:
        """Queue a job for the window's thread, and return its future. Any thread may call this."""
        future: Future[T] = Future()
        with self._lock:
            if self._open:
                self._waiting.append((future, job))
                self._posted.emit()
                return future
        _drop(future)
        return future

    def close(self) -> None:
        with self._lock:
            self._open = False
        while self._waiting:
            _drop(self._waiting.popleft()[0])

    def _run_next(self) -> None:
        if self._waiting:
            fulfil(*self._waiting.popleft())


def _drop(future: Future[Any]) -> None:
    future.cancel()
    future.set_running_or_notify_cancel()
