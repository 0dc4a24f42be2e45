"""What the whole process needs: garbage collected on one thread, a fitting scale, and errors that are shown."""

import gc
import math
import os
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType
from typing import TypeVar

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from tournament_director.base.error_log import log_error
from tournament_director.base.i18n import _

from ..kit.dialogs import show_message

_EVERY_MS = 1000
_YOUNG_OBJECTS = 700
_YOUNG_ROUNDS = 10
_MIDDLE_ROUNDS = 30  # a full collection is a noticeable pause in a large event
SMALLEST_WINDOW = QSize(1240, 620)
_TITLE_BAR = 32
_LEAST_FACTOR = 0.5
_VARIABLE = "QT_SCALE_FACTOR"
App = TypeVar("App", bound=QApplication)
_REPEATS_SHOWN = 3


def collect_what_is_due() -> None:
    objects, young_rounds, middle_rounds = gc.get_count()
    if objects >= _YOUNG_OBJECTS:
        gc.collect(2 if middle_rounds >= _MIDDLE_ROUNDS else 1 if young_rounds >= _YOUNG_ROUNDS else 0)


def freeze_garbage_collection() -> None:
    """Exempt all existing objects from garbage collection: scanning a large journal would take a fifth of a second."""
    gc.freeze()


def unfreeze_garbage_collection() -> None:
    gc.unfreeze()


def collect_on_this_thread(owner: QObject) -> None:
    gc.disable()
    timer = QTimer(owner)
    timer.timeout.connect(collect_what_is_due)
    timer.start(_EVERY_MS)


def factor_for(room: QSize) -> float:
    """Return the scale, in steps of 5 %, at which the smallest window fits a screen of this size."""
    fitting = min(room.width() / SMALLEST_WINDOW.width(), (room.height() - _TITLE_BAR) / SMALLEST_WINDOW.height())
    return min(1, max(_LEAST_FACTOR, math.floor(fitting * 20) / 20))


def fitted_application(start: Callable[[], App]) -> App:
    """Start Qt at a scale that fits the screen. Qt reads the scale before it knows the screen, so may start twice."""
    application = start()
    factor = factor_for(application.primaryScreen().availableSize())
    if factor == 1:
        return application
    with suppress(ValueError):  # Qt has ignored such a value too
        factor *= float(os.environ.get(_VARIABLE, 1))
    application.shutdown()
    os.environ[_VARIABLE] = f"{factor:g}"
    return start()


class ErrorReporter(QObject):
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
