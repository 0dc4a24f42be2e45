"""The clock called on a player (TDA 31). It is no part of the event: it is not saved, and the blinds run on."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tournament_director.base.i18n import _

TO_ACT, COUNT = 25, 5  # seconds
_KEPT = 30  # seconds after the end, to log it


class Countdown(NamedTuple):
    table: int | None
    left: int  # seconds; below zero after the end

    @property
    def counting(self) -> bool:
        return self.left <= COUNT

    @property
    def over(self) -> bool:
        return self.left <= 0

    @property
    def headline(self) -> str:
        if self.over:
            return _("Time is up")
        return _("Count down aloud") if self.counting else _("The clock is called")

    @property
    def consequence(self) -> str:
        if self.over:
            return _("Facing a bet, the hand is dead. Otherwise it is checked.")
        return _("{seconds} seconds to act, then a count of {count}.").format(seconds=TO_ACT, count=COUNT)


class ClockCall(QObject):
    begun = Signal()
    changed = Signal()  # it has begun, ended or shows another second

    def __init__(self, now: Callable[[], datetime], parent: QObject) -> None:
        super().__init__(parent)
        self.countdown: Countdown | None = None
        self.player: int | None = None
        self._now, self._read_at, self._gone_ms = now, now(), 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def running(self) -> bool:
        return self.countdown is not None and not self.countdown.over

    def start(self, table: int | None = None, player: int | None = None) -> None:
        self.player, self._read_at, self._gone_ms = player, self._now(), 0.0
        self.countdown = Countdown(table, TO_ACT + COUNT)
        self.begun.emit()
        self.tick()

    def name_table(self, table: int | None) -> None:
        if self.countdown and table != self.countdown.table:
            self.countdown, self.player = self.countdown._replace(table=table), None
            self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()
        self.countdown = self.player = None
        self.changed.emit()

    def tick(self) -> None:
        if self.countdown is None:
            return
        # Summed step by step, so that a system time that is set back gives the player no extra time.
        before, self._read_at = self._read_at, self._now()
        self._gone_ms += max(0, (self._read_at - before).total_seconds() * 1000)
        seconds, part = divmod(round(self._gone_ms), 1000)
        if seconds >= TO_ACT + COUNT + _KEPT:
            self.stop()
            return
        self.countdown = self.countdown._replace(left=TO_ACT + COUNT - seconds)
        self._timer.start(1002 - part)
        self.changed.emit()
