"""Brings back the events that were open together: at once after a crash, and on request after Quit."""

from contextlib import suppress
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal, SignalInstance

from tournament_director.club import left_open

from .open_events import OpenEvents


class Tvs(Protocol):
    """The window's TVs."""

    @property
    def changed(self) -> SignalInstance: ...

    @property
    def places(self) -> tuple[left_open.OpenTv, ...]: ...

    def reopen(self, places: tuple[left_open.OpenTv, ...]) -> None: ...


class Comeback(QObject):
    offer_changed = Signal()
    handed = Signal(Path)  # a file that was double-clicked, which started a second copy of the app

    def __init__(self, events: OpenEvents, tvs: Tvs) -> None:
        super().__init__(events)
        self.offered: list[Path] = []  # open at the last Quit, and not since
        self._events, self._record = events, left_open.WindowRecord()
        self._tvs = tvs
        self._noting = True  # not while the events come back, nor after Quit
        self._noted: object = None
        for signal in (events.opened, events.closed, events.moved):
            signal.connect(self._note)
        for signal in (events.switched, tvs.changed):
            signal.connect(self._note_the_view)

    def begin(self) -> None:
        """Take up where the last run ended, unless that is still going on in another copy of the app."""
        if not self._record.claim():
            return
        with suppress(OSError):
            left_open.inbox().mkdir(exist_ok=True)
            QFileSystemWatcher([str(left_open.inbox())], self).directoryChanged.connect(self._take_handed)
        last = self._record.read()
        self.offered = [Path(name) for name in last.files]
        if last.crashed:
            self._reopen(last)
        self.offer_changed.emit()

    def reopen(self) -> None:
        self._reopen(left_open.LeftOpen())

    def _reopen(self, last: left_open.LeftOpen) -> None:
        """Open all that is offered. Should one of them bring the app down, the next start only offers them."""
        files, self.offered = self.offered, []
        self._record.write(files, crashed=False)
        self._noting = False
        try:
            self._events.open_all(files, Path(last.shown) if last.shown else None)
            if self._events.desks:
                self._tvs.reopen(last.tvs)
        finally:
            self._noting = True
        self._note()
        self.offer_changed.emit()

    def close(self) -> None:
        """Note a proper Quit. An offer that was not taken up stands, unless events were opened since."""
        self._noting = False
        if self._events.desks:
            self._record.write((desk.director.path for desk in self._events.desks), crashed=False)
        self._record.release()

    def _note(self) -> None:
        self.offered = [file for file in self.offered if not self._events.venue.with_file(file)]
        if self._noting:
            current, places = self._noted = self._events.current, self._tvs.places
            files = (desk.director.path for desk in self._events.desks)
            self._record.write(files, crashed=True, shown=current.director.path if current else None, tvs=places)

    def _note_the_view(self) -> None:
        """Note another event on show or other TVs. Dragging a TV across its monitor writes nothing."""
        if self._noting and len(self._events.desks) > 1 and self._noted != (self._events.current, self._tvs.places):
            self._note()

    def _take_handed(self) -> None:
        for file in left_open.handed_over():
            self.handed.emit(file)
