"""Builds sheets in a thread, so that the clock ticks on."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from tournament_director.base.error_log import log_error
from tournament_director.reports import Rendered, Snapshot, build

from ...kit.work import POLL_MS, Work


class Builder(QObject):
    """One sheet at a time: a new order replaces the one in hand."""

    progressed = Signal(int, int)
    built = Signal(Rendered)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Work[Rendered] | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._work is not None

    def start(self, kind: str, snapshot: Snapshot, paper: str) -> None:
        self.stop()
        self._work = Work(partial(build, kind, snapshot, paper), daemon=True)
        self._work.start()
        self._timer.start()

    def stop(self) -> None:
        if self._work:
            self._work.wanted = False
        self._work = None
        self._timer.stop()

    def _look(self) -> None:
        if self._work is None:
            return
        outcome = self._work.outcome
        if outcome is None:
            self.progressed.emit(*self._work.progress)
            return
        self.stop()
        if isinstance(outcome, Exception):
            self.failed.emit(log_error(outcome))
        else:
            self.built.emit(outcome)
