"""An unexpected error is logged and shown, and the evening goes on."""

import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base.error_log import log_error
from tournament_director.base.i18n import _

from .kit.dialogs import show_message

_REPEATS_SHOWN = 3


class Mishaps(QObject):
    _happened = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: dict[tuple[str, ...], int] = {}
        self._showing = False
        # Queued, because the error may come from a paint event or another thread.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # One that recurs with every tick must not bury the console or fill the disk.
        place = (kind.__name__, *traceback.format_tb(trace))
        self._seen[place] = self._seen.get(place, 0) + 1
        if self._seen[place] <= _REPEATS_SHOWN:
            self._happened.emit(log_error(error))

    def _show(self, text: str) -> None:
        if not self._showing:
            self._showing = True
            advice = _("The clock runs on, and everything in the history is saved.")
            show_message(self._window, _("Something went wrong"), f"{text}\n\n{advice}").finished.connect(self._closed)

    def _closed(self) -> None:
        self._showing = False
