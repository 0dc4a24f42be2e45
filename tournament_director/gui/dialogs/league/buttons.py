"""The buttons that make a season's next event and its final."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.base.refusal import Refusal
from tournament_director.club.directory_file import KnownEvent
from tournament_director.club.seasons.season import Season
from tournament_director.wording.phrases import explain

from ...kit.dialogs import show_message
from ...kit.widgets import OnceButton, row, set_tip
from ...services.league import LeagueService
from .final import FinalDialog


class SeasonButtons(QWidget):
    """Next week and the final, for whichever season `chosen` gives. Each opens the event if it is already made."""

    def __init__(self, league: LeagueService, chosen: Callable[[], Season | None]) -> None:
        super().__init__()
        self._league, self._directory, self._chosen = league, league.directory, chosen
        self.next = OnceButton("", partial(self._for_chosen, self._next_week), "primary")
        self.final = OnceButton("", partial(self._for_chosen, self._final))
        self.setLayout(row(self.next, self.final))
        league.open_wanted.connect(self._make_way)

    def _make_way(self) -> None:
        self.window().close()

    def refresh(self) -> None:
        if not (season := self._chosen()):
            return
        series, table = self._league.series(season), self._directory.tables.get(season.id)
        waiting, made = series.waiting(self._league.today), self._final_of(season)
        first = _("Next week") if season.events else _("Create the first event")
        self.next.setText(_("Open the next event") if waiting else first)
        day = formats.day(series.next_day(self._league.today))
        set_tip(self.next, waiting.info.name if waiting else _("Creates the event for {day}.").format(day=day))
        self.final.setText(_("Open the final") if made else _("Create the final…"))
        set_tip(self.final, _("To create it anew, cancel it in its Setup first.") if made else "")
        self.final.setEnabled(bool(made or (table and table.events)))
        self.setEnabled(not self._directory.busy)  # or an event that has just been made would be made again

    def _final_of(self, season: Season) -> KnownEvent | None:
        made = self._directory.events.get(season.final or "")
        return made if made and made.info.phase != "cancelled" else None

    def _for_chosen(self, action: Callable[[Season], None]) -> None:
        if season := self._chosen():
            action(season)

    def _next_week(self, season: Season) -> None:
        if problem := self._league.next_week(self._league.series(season)):
            show_message(self, _("The event cannot be created"), problem)

    def _final(self, season: Season) -> None:
        if made := self._final_of(season):
            self._league.open(made.path)
            return
        try:
            like = self._league.series(season).model()
        except Refusal as refusal:
            show_message(self, _("The event cannot be created"), explain(refusal))
            return
        if like and (table := self._directory.tables.get(season.id)):
            FinalDialog(self, self._league, table, like).open()
