"""The Seasons tab: the chosen season's table, and what can be done with it."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from tournament_director.base.i18n import _
from tournament_director.club.formula import PRESETS
from tournament_director.club.seasons.season import Season
from tournament_director.club.seasons.shown import season_title
from tournament_director.club.seasons.store import delete_season
from tournament_director.club.seasons.table import Table

from ...kit.dialogs import ask_first
from ...kit.fields import Choice
from ...kit.widgets import STRETCH, Button, column, empty_hint, panel, row
from ...services.directory import DirectoryService
from ...services.league import LeagueService
from ..league.buttons import SeasonButtons
from ..publishing.season import SeasonOutputs
from ..seasons.editor import SeasonEditor
from ..seasons.season_view import SeasonView
from .tv_button import TvButton


class SeasonsTab(QWidget):
    open_wanted = Signal(Path)
    season_changed = Signal()  # another one is chosen, or `season` or `table` was read anew

    def __init__(self, service: DirectoryService) -> None:
        super().__init__()
        self._service = service
        self._choice = Choice()
        self._choice.setAccessibleName(_("Seasons"))
        self._choice.activated.connect(self._show_season)
        self._choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choice.setMinimumContentsLength(36)
        self._listed: list[tuple[str, str]] = []
        self._own = panel(row(self._choice, Button(_("Edit…"), self._edit), Button(_("Delete…"), self._ask_to_delete)))
        self._new = Button(_("New season…"), self._make)
        self._actions = panel(row(*self._season_actions(), STRETCH))
        self._view, self._body = SeasonView(service), QStackedWidget()
        self._reading = empty_hint(_("Reading the events…"), "")
        self._no_season = empty_hint(
            _("There is no season yet"),
            _("A season adds up the points of several events. Make one, and choose its events and its scoring."),
            Button(_("Make the first season…"), self._make, "primary"),
        )
        self._no_events = empty_hint(
            _("This season has no events yet"),
            _("Choose its events among those that this laptop knows. They count once they have finished."),
            Button(_("Choose events…"), self._edit, "primary"),
        )
        for each in (self._reading, self._no_season, self._no_events, self._view):
            self._body.addWidget(each)
        top = row(self._own, STRETCH, self._new)
        self.setLayout(column(top, self._body, self._actions, spacing=10, grow=self._body))
        self.setFocusProxy(self._choice)
        self._view.open_wanted.connect(self.open_wanted)
        service.changed.connect(self._refresh)

    def _season_actions(self) -> list[QWidget]:
        """Make the buttons below the table, which act on `season` and `table`."""
        buttons: list[QWidget] = [tv := TvButton(self._service, lambda: self.season)]
        self.season_changed.connect(tv.refresh)
        if league := self._service.findChild(LeagueService):
            buttons.append(weekly := SeasonButtons(league, lambda: self.season))
            self.season_changed.connect(weekly.refresh)
        return [*buttons, SeasonOutputs(self._service, lambda: self.table)]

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
        listed = [(each.id, season_title(each)) for each in reversed(self._service.seasons)]
        if listed != self._listed:
            self._listed = listed
            self._choice.clear()
            for season_id, title in listed:
                self._choice.addItem(title, season_id)
        self.choose(first.id if first else "")

    def _show_season(self) -> None:
        if season := self.season:
            self._service.want_table(season.id)
        if table := self.table:
            self._view.show_table(table)
            self._body.setCurrentWidget(self._view if table.season.events or table.rows else self._no_events)
        else:
            self._body.setCurrentWidget(self._reading if season or self._service.busy else self._no_season)
        for part in (self._own, self._new, self._actions):
            part.setVisible(season is not None)
        self._actions.setEnabled(table is not None)
        self.season_changed.emit()

    def _make(self) -> None:
        """Begin a season with the league and the rules of the one on show, since they seldom change."""
        shown = self.season or Season(formula=PRESETS["outlasted"].text)
        self._open_editor(replace(shown, id="", name="", events=(), adjustments=(), final=None))

    def _edit(self) -> None:
        if season := self.season:
            self._open_editor(season)

    def _open_editor(self, season: Season) -> None:
        editor = SeasonEditor(self, self._service, season)
        editor.saved.connect(self.choose)
        editor.open()

    def _ask_to_delete(self) -> None:
        if season := self.season:
            ask_first(
                self,
                _("Delete the season “{name}”?").format(name=season_title(season)),
                _("Its rules and the points adjusted in it are deleted. Its events and their results stay."),
                _("Delete the season"),
                partial(self._service.change, partial(delete_season, season=season)),
            )
