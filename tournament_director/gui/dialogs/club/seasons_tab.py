"""The Seasons tab: the chosen season's table, and what can be done with it."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.club.seasons.season import Season
from tournament_director.club.seasons.table import Table

from ...kit.fields import Choice
from ...kit.widgets import STRETCH, column, panel, row
from ...services.directory import DirectoryService
from ...services.league import LeagueService
from ..league.buttons import SeasonButtons


class SeasonsTab(QWidget):
    open_wanted = Signal(Path)
    season_changed = Signal()  # another one is chosen, or `season` or `table` was read anew

    def __init__(self, service: DirectoryService) -> None:
        super().__init__()
        self._service = service
        self._choice = Choice()
        self._choice.setAccessibleName(_("Seasons"))
        self._choice.activated.connect(self._show_season)
        self._actions = panel(row(*self._season_actions(), STRETCH))
        self.setLayout(column(row(self._choice, STRETCH, *self._club_actions()), STRETCH, self._actions))
        service.changed.connect(self._refresh)

    def _club_actions(self) -> list[QWidget]:
        """Make the buttons that need no season."""
        buttons: list[QWidget] = []
        return buttons

    def _season_actions(self) -> list[QWidget]:
        """Make the buttons below the table, which act on `season` and `table`."""
        buttons: list[QWidget] = []
        if league := self._service.findChild(LeagueService):
            buttons.append(weekly := SeasonButtons(league, lambda: self.season))
            self.season_changed.connect(weekly.refresh)
        return buttons

    @property
    def season(self) -> Season | None:
        return next((each for each in self._service.seasons if each.id == self._choice.currentData()), None)

    @property
    def table(self) -> Table | None:
        return self._service.tables.get(self._choice.currentData())

    def choose(self, season_id: str) -> None:
        self._choice.setCurrentIndex(max(0, self._choice.findData(season_id)))
        self._show_season()

    def _refresh(self) -> None:
        first = self.season or self._service.open_season
        self._choice.clear()
        for season in reversed(self._service.seasons):
            self._choice.addItem(season.name, season.id)
        self.choose(first.id if first else "")

    def _show_season(self) -> None:
        if season := self.season:
            self._service.want_table(season.id)
        self._actions.setEnabled(self.table is not None)
        self.season_changed.emit()
