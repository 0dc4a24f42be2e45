"""Fits the app to a screen with too little room, such as 1920 x 1080 at 200 %, by drawing all of it smaller."""

import math
import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication

SMALLEST_WINDOW = QSize(1240, 620)
_TITLE_BAR = 32
_LEAST_FACTOR = 0.5
_VARIABLE = "QT_SCALE_FACTOR"

App = TypeVar("App", bound=QApplication)


def factor_for(room: QSize) -> float:
    """In steps of 5 %."""
    fitting = min(room.width() / SMALLEST_WINDOW.width(), (room.height() - _TITLE_BAR) / SMALLEST_WINDOW.height())
    return min(1, max(_LEAST_FACTOR, math.floor(fitting * 20) / 20))


def fitted_application(start: Callable[[], App]) -> App:
    """Qt reads the factor as it starts, and knows the screen only after that. So it may have to start twice."""
    application = start()
    factor = factor_for(application.primaryScreen().availableSize())
    if factor == 1:
        return application
    with suppress(ValueError):  # Qt has ignored such a value too
        factor *= float(os.environ.get(_VARIABLE, 1))
    application.shutdown()
    os.environ[_VARIABLE] = f"{factor:g}"
    return start()
