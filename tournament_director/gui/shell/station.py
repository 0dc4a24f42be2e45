"""All that a window keeps for one open event."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tournament_director.club import library

from ..kit.desk import Desk
from ..services.open_events import OpenEvents
from ..services.rescue_dialog import RescueQuestion
from ..tv.settings import TvSettings

if TYPE_CHECKING:
    from .console import Console


class Station(QObject):
    """An event's desk with its console and the services that are its own."""

    def __init__(self, desk: Desk, tv_settings: TvSettings, window: QWidget, events: OpenEvents) -> None:
        super().__init__(desk)
        self.desk, self._events = desk, events
        self.console: Console | None = None
        self._tv_settings = tv_settings
        self._rescue_question = RescueQuestion(desk, window)
        self._rescue_question.moved.connect(self._follow_file)

    def close(self) -> None:
        self._rescue_question.close()

    def _follow_file(self, former: Path) -> None:
        preferences = self.desk.preferences
        if not library.changed_at(former):  # it is gone, and would be listed as a loss
            preferences.recent = [name for name in preferences.recent if name != str(former.resolve())]
        preferences.remember(self.desk.director.path)
        self._tv_settings.follow_file(former)
        self._events.moved.emit()
