"""Writes an export in a thread, so that the clock ticks on and the floor-man can work meanwhile."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tournament_director.errors import log_error
from tournament_director.i18n import _

from ..kit.desk import Desk
from ..kit.dialogs import show_message
from ..printing.progress import Progress

Report = Callable[[int, int], object]  # hears how much of how much is done
Errand = Callable[[Report], str | None]  # returns what went wrong, if anything
_POLL_MS, _MARGIN = 25, 12


class _Stopped(Exception):
    pass


class _Work(Thread):
    """It touches nothing of Qt's, so the window may close at any time. The file is still written."""

    def __init__(self, errand: Errand) -> None:
        super().__init__()
        self._errand = errand
        self.wanted = True
        self.rows = 0, 0
        self.problem: str | Exception | None = None

    def run(self) -> None:
        try:
            self.problem = self._errand(self._progress)
        except Exception as error:
            self.problem = error

    def _progress(self, done: int, total: int) -> None:
        if not self.wanted:
            raise _Stopped
        self.rows = done, total


class ExportJob(Progress):
    """It sits at the end of the window's bottom line until the file is written."""

    def __init__(self, window: QWidget, desk: Desk, errand: Errand, file: Path) -> None:
        super().__init__(_("Exporting…"), self._cancel)
        self.setParent(window)
        self.desk, self._file, self._work = desk, file, _Work(errand)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._work.start()
        self.begin()

    def _cancel(self) -> None:
        self._work.wanted = False

    def _look(self) -> None:
        work, window = self._work, self.window()
        if work.is_alive():
            self.advance(*work.rows)
            self.adjustSize()
            self.move(window.width() - self.width() - _MARGIN, window.height() - self.height())
            return
        self._timer.stop()
        self.end()
        self.deleteLater()
        if work.problem is None:
            self.desk.tell(_("Exported to {file}").format(file=self._file))
        elif isinstance(work.problem, _Stopped):
            self.desk.tell(_("Nothing was exported"))
        else:
            problem = log_error(work.problem) if isinstance(work.problem, Exception) else work.problem
            show_message(window, _("Nothing was exported"), problem)
