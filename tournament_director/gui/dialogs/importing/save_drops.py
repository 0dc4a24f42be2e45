"""Telling saves of The Tournament Director from other files, and catching saves and events dropped on a window."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from tournament_director.club.library import SUFFIX

SAVE_SUFFIX = ".tdt"
_Take = Callable[[list[Path]], object]
DRAGGING = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


def may_hold_saves(path: Path) -> bool:
    """Tell by its name whether a path is a save, or else whether it is a folder."""
    suffix = path.suffix.lower()
    return suffix == SAVE_SUFFIX or (suffix != SUFFIX and os.path.isdir(path))  # noqa: PTH112 (it never raises)


def _dropped_files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def dropped_saves(event: QDropEvent) -> list[Path]:
    return list(filter(may_hold_saves, _dropped_files(event)))


def dropped_events(event: QDropEvent) -> list[Path]:
    return [path for path in _dropped_files(event) if path.suffix.lower() == SUFFIX]


class SaveDrops(QObject):
    """A filter that hands on the saves, folders and events dropped on a window, before a text field takes them."""

    def __init__(self, window: QWidget, take: _Take, take_events: _Take | None = None) -> None:
        super().__init__(window)
        self._take, self._take_events = take, take_events
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget) and (shown := watched.windowHandle()):
            shown.installEventFilter(self)
        if event.type() not in DRAGGING or not isinstance(event, QDropEvent):
            return False
        take, files = (
            (self._take, saves) if (saves := dropped_saves(event)) else (self._take_events, dropped_events(event))
        )
        if not (take and files):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # The program that the drag came from waits until this returns.
            QTimer.singleShot(0, self, partial(take, files))
        return True
