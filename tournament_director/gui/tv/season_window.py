"""A TV that shows a season's table while no event is open."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QScreen

from tournament_director.base.i18n import _
from tournament_director.club.preferences import Preferences

from .marks import Mark
from .scenes.frame import masthead
from .scenes.season import season_table
from .settings import TvLook
from .stage import Stage
from .window import ScreenWindow, console_monitor, spare_monitor

if TYPE_CHECKING:
    from tournament_director.club.seasons.board import SeasonBoard


class SeasonWindow(ScreenWindow):
    """Fills the second monitor, or is a window beside the laptop's own if there is none. Esc closes it."""

    def __init__(self, board: "SeasonBoard", preferences: Preferences) -> None:
        self.board, self._preferences = board, preferences
        self._shown_for = QElapsedTimer()
        self._shown_for.start()
        spare = spare_monitor()
        super().__init__(TvLook(), spare or console_monitor(), full_screen=spare is not None, take_keyboard=not spare)
        self._pager = QTimer(self, interval=500)
        self._pager.timeout.connect(self.refresh)
        self._pager.start()

    def compose(self, stage: Stage) -> list[Mark]:
        table = self.board.shown(self._preferences.short_names)
        title = _("Season table")
        return [
            *masthead(stage, "" if table.title == title else title, self.look.logo_shape),
            *season_table(table, Stage(stage.width, stage.height - 30), self._shown_for.elapsed() / 1000, table.title),
        ]

    def leave(self, monitor: QScreen) -> None:
        """Close if this monitor, which was unplugged, was its own: it would come to lie over the laptop's window."""
        if monitor is self.monitor:
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        else:
            super().keyPressEvent(event)
