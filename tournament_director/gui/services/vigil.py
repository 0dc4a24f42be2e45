"""Notes that the app is alive, and after a crash or sleep asks whether play went on."""

from datetime import datetime, timedelta
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.base.worker import Worker
from tournament_director.session import heartbeat

from ..kit.desk import Desk
from .away_dialog import AwayDialog

_BEAT_EVERY = timedelta(seconds=5)
_NO_TIME = timedelta(seconds=2)


class Vigil(QObject):
    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(desk)
        self.worker = Worker("heartbeat")
        self._desk, self._window, self._time = desk, window, desk.director.time
        self._beaten: datetime | None = None
        self._dialog: AwayDialog | None = None
        self._time.notes_sleep = True
        if desk.director.reopened and desk.clock.running:
            self._come_back(heartbeat.last_alive(desk.director.path, desk.director.saved_at))
        desk.ticked.connect(self._look)
        desk.changed.connect(self._drop_if_settled)
        self._look()

    def close(self) -> None:
        """A question that is still open is asked again next time."""
        if self._dialog:
            self._dialog.finished.disconnect(self._answered)
            self._dialog.close()
        elif self._desk.clock.running and not self._time.away_since:
            self._beat()
        self.worker.close()

    def _come_back(self, alive: datetime) -> None:
        gone = self._desk.now - alive
        if gone >= _NO_TIME:
            self._time.away_since = alive
            self._ask(alive, slept=False)
        elif gone <= -_NO_TIME:
            # A flat battery can reset the system clock, and then nothing tells how long the app was away.
            self._time.ahead -= gone
            self._desk.tick()
            self._desk.refuse(_("The laptop's time was set back. The clock goes on from where it was: check it."))

    def _ran_since(self, moment: datetime) -> bool:
        anchor = self._desk.director.timeline.anchor
        return anchor is not None and anchor.running and anchor.at <= moment

    def _look(self) -> None:
        now = self._desk.now  # reading the time is what notices sleep
        due = self._beaten is None or abs(now - self._beaten) >= _BEAT_EVERY
        if self._dialog:
            return
        if self._time.away_since:
            self._ask(self._time.away_since, slept=True)
        elif due and self._desk.clock.running and not self.worker.busy:
            self._beat()

    def _ask(self, since: datetime, *, slept: bool) -> None:
        if not self._ran_since(since):
            self._time.away_since = None
            return
        self._dialog = AwayDialog(self._window, self._desk, since, slept=slept)
        self._dialog.finished.connect(self._answered)
        self._dialog.open()

    def _drop_if_settled(self) -> None:
        """Whoever sets the clock in another way has answered too."""
        if self._dialog and self._time.away_since and not self._ran_since(self._time.away_since):
            self._dialog.close()

    def _answered(self) -> None:
        self._dialog = self._time.away_since = self._beaten = None
        self._desk.tick()

    def _beat(self) -> None:
        director, self._beaten = self._desk.director, self._desk.now
        self.worker.add(partial(heartbeat.beat, director.path, director.saved_at, self._beaten))
