"""Collects Python's cyclic garbage on the window's thread alone.

Left to itself, Python collects on whichever thread happens to allocate. A backup or a PDF would then destroy Qt
objects, holding Qt's lock while it waits for the interpreter, and the window would hang for good.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000
_YOUNG_OBJECTS = 700
_YOUNG_ROUNDS = 10
_MIDDLE_ROUNDS = 30  # a full collection is a noticeable pause in a large event


def collect_what_is_due() -> None:
    objects, young_rounds, middle_rounds = gc.get_count()
    if objects >= _YOUNG_OBJECTS:
        gc.collect(2 if middle_rounds >= _MIDDLE_ROUNDS else 1 if young_rounds >= _YOUNG_ROUNDS else 0)


def spare_what_exists() -> None:
    """For a journal just read: looking through a large one would hold up the window for a fifth of a second."""
    gc.freeze()


def spare_nothing() -> None:
    gc.unfreeze()


def collect_on_this_thread(owner: QObject) -> None:
    gc.disable()
    timer = QTimer(owner)
    timer.timeout.connect(collect_what_is_due)
    timer.start(_EVERY_MS)
