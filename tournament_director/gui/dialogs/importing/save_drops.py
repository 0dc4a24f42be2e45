"""Telling saves of The Tournament Director from other files, and catching those that are dropped on a window."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from tournament_director.club.library import SUFFIX

SAVE_SUFFIX = ".tdt"
DRAGGING = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


def may_hold_saves(path: Path) -> bool:
    """Tell by its name whether a path is a save, or else whether it is a folder."""
    suffix = path.suffix.lower()
    return suffix == SAVE_SUFFIX or (suffix != SUFFIX and os.path.isdir(path))  # noqa: PTH112 (it never raises)


def dropped_saves(event: QDropEvent) -> list[Path]:
    files = (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
    return list(filter(may_hold_saves, files))


class SaveDrops(QObject):
    """A filter that hands on the saves and folders dropped anywhere on a window, before a text field takes them."""

    def __init__(self, window: QWidget, take: Callable[[list[Path]], object]) -> None:
        super().__init__(window)
        self._take = take
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and (shown := watched.windowHandle()):
            shown.installEventFilter(self)
        if event.type() not in DRAGGING or not isinstance(event, QDropEvent) or not (saves := dropped_saves(event)):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # The program that the drag came from waits until this returns.
            QTimer.singleShot(0, self, partial(self._take, saves))
        return True
