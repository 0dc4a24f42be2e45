"""Opens files for the window, and says why one cannot be opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.club.preferences import Preferences
from tournament_director.session.director import Now
from tournament_director.wording.phrases import explain

from ..kit.dialogs import show_message
from ..pages.start.restore_dialog import RestoreDialog, with_backups
from ..services.open_events import OpenEvents


class Opener(QObject):
    """Opens events beside those that are open. For a bad file it offers the backups, if there are any."""

    def __init__(self, window: QWidget, events: OpenEvents, preferences: Preferences, now: Now | None) -> None:
        super().__init__(window)
        self._window, self._events, self._preferences, self._now = window, events, preferences, now
        events.refused.connect(self._say_why_not)

    def open_files(self, files: list[Path]) -> None:
        self._patiently(partial(self._events.open_all, files))

    def open_sample(self) -> None:
        try:
            self._patiently(lambda: self._events.take(library.sample_event(self._now)))
        except Refusal as refusal:
            self._say_why_not(None, refusal)

    def _patiently(self, work: Callable[[], object]) -> None:
        self._window.setCursor(Qt.CursorShape.WaitCursor)
        try:
            work()
        finally:
            self._window.unsetCursor()

    def _say_why_not(self, path: Path | None, refusal: Refusal) -> None:
        stick = self._preferences.second_backup_folder
        if path and (bad_file := with_backups(path, refusal, stick)):
            dialog = RestoreDialog(self._window, stick, bad_file)
            dialog.accepted.connect(lambda: self.open_files([dialog.restored] if dialog.restored else []))
            dialog.open()
        else:
            show_message(self._window, _("The event cannot be opened"), explain(refusal))
