"""Writes an export in a thread, so that the clock ticks on and the floor-man can work meanwhile."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tournament_director.base.error_log import log_error
from tournament_director.base.i18n import _

from ..kit.desk import Desk
from ..kit.dialogs import show_message
from ..kit.work import POLL_MS, Report, Stopped, Work
from ..printing.progress import Progress

Errand = Callable[[Report], str | None]  # returns what went wrong, if anything
_MARGIN = 12


class ExportJob(Progress):
    """It sits at the end of the window's bottom line until the file is written."""

    def __init__(self, window: QWidget, desk: Desk, errand: Errand, file: Path) -> None:
        super().__init__(_("Exporting…"), self._cancel)
        self.setParent(window)
        self.desk, self._file = desk, file
        self._work = Work(errand, daemon=False)  # the file is still written if the window closes
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        self._work.start()
        self.begin()

    def _cancel(self) -> None:
        self._work.wanted = False

    def _look(self) -> None:
        work, window = self._work, self.window()
        if work.is_alive():
            self.advance(*work.progress)
            self.adjustSize()
            self.move(window.width() - self.width() - _MARGIN, window.height() - self.height())
            return
        self._timer.stop()
        self.end()
        self.deleteLater()
        if work.outcome is None:
            self.desk.tell(_("Exported to {file}").format(file=self._file))
        elif isinstance(work.outcome, Stopped):
            self.desk.tell(_("Nothing was exported"))
        else:
            problem = log_error(work.outcome) if isinstance(work.outcome, Exception) else work.outcome
            show_message(window, _("Nothing was exported"), problem)
