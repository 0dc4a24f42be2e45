"""Brings back the events that were open together: at once after a crash, and on request after Quit."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from tournament_director.club import left_open

from .open_events import OpenEvents


class Comeback(QObject):
    offer_changed = Signal()
    handed = Signal(Path)  # a file that was double-clicked, which started a second copy of the app

    def __init__(self, events: OpenEvents) -> None:
        super().__init__(events)
        self.offered: list[Path] = []  # open at the last Quit, and not since
        self._events, self._record = events, left_open.WindowRecord()
        self._reopening = False
        for signal in (events.opened, events.closed, events.moved):
            signal.connect(self._note)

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
            self.reopen()
        self.offer_changed.emit()

    def reopen(self) -> None:
        """Open all that is offered. Should one of them bring the app down, the next start only offers them."""
        files, self.offered = self.offered, []
        self._record.write(files, crashed=False)
        self._reopening = True
        try:
            self._events.open_all(files)
        finally:
            self._reopening = False
        self._note()
        self.offer_changed.emit()

    def close(self) -> None:
        """Note a proper Quit. An offer that was not taken up stands, unless events were opened since."""
        if self._events.desks:
            self._record.write((desk.director.path for desk in self._events.desks), crashed=False)
        self._record.release()

    def _note(self) -> None:
        self.offered = [file for file in self.offered if not self._events.venue.with_file(file)]
        if not self._reopening:
            self._record.write((desk.director.path for desk in self._events.desks), crashed=True)

    def _take_handed(self) -> None:
        for file in left_open.handed_over():
            self.handed.emit(file)
