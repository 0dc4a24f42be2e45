"""How far a long job has got, with a way to cancel it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from tournament_director.base.i18n import _

from ..kit.widgets import Button, label, row

_PATIENCE_MS = 300


class Progress(QWidget):
    """It appears only once a job has proved long, so that a quick one does not flicker."""

    def __init__(self, text: str, on_cancel: Callable[[], object]) -> None:
        super().__init__()
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(text)
        self._bar.setFixedSize(120, 8)
        self.setLayout(row(label(text, "muted"), self._bar, Button(_("Cancel"), on_cancel)))
        self._delay = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._delay.timeout.connect(self.show)
        self.hide()

    def begin(self) -> None:
        self.advance(0, 0)
        self._delay.start()

    def advance(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def end(self) -> None:
        self._delay.stop()
        self.hide()
