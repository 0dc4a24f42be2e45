"""The league's regulars beside the list of players, to be ticked as they arrive."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.club.members.member import Known
from tournament_director.tournament.entries.registration import entry_open
from tournament_director.tournament.model.names import folded

from ...kit.desk import Desk
from ...kit.lists import Column, TickList
from ...kit.widgets import column
from ...services.league import LeagueService, league_service_of

_WIDTH = 210


class Regulars(QWidget):
    """Those who are ticked keep their row, so that a second click never sells an entry to the next one."""

    arrived = Signal(object)  # a Known who is not registered
    sought = Signal(str)  # the name of one who is
    gathered = Signal()  # the club has been read, so the list may have come or gone

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._league: LeagueService | None = None
        self._all: list[Known] = []
        self._here: dict[str, str] = {}  # the name under which each person is registered, by his key
        self._text = ""
        columns: list[Column[Known]] = [
            Column(_("Regulars"), self._line, colour=lambda each: "muted" if each.key in self._here else None),
        ]
        self.list = TickList(_("Regulars"), columns)
        # A click leaves the keyboard in the name box, or the Enter of a scanned card would tick someone.
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.ticked.connect(self._tick)
        self.setLayout(column(self.list))
        self.setFixedWidth(_WIDTH)
        self.hide()

    def _line(self, each: Known) -> str:
        addition = self._league.directory.people.roster.addition(each) if self._league else ""
        return f"{'☑' if each.key in self._here else '☐'}  {each.name}{addition}"

    def refresh(self) -> None:
        if not self._league and (league := league_service_of(self)):
            self._league = league
            league.directory.changed.connect(self._gather)
            self._gather()
        else:
            self._show()

    def narrow(self, text: str) -> None:
        """List only those whose name holds what is typed in the name box."""
        self._text = folded(text.strip())
        self.list.show_rows([each for each in self._all if self._text in folded(each.name)])

    def _gather(self) -> None:
        if league := self._league:
            key = self.desk.director.journal.event_id
            series = league.series_with(key, self.desk.state.terms.league)
            self._all = series.regulars(league.directory.people.roster, key)
        self._show()
        self.gathered.emit()

    def _show(self) -> None:
        state = self.desk.state
        self.setVisible(shown := bool(self._all) and entry_open(state, self.desk.clock))
        if shown and self._league:
            person = self._league.directory.people.roster.person
            entered = (each for each in state.players.values() if each.entries)
            self._here = {person(Known(each.name, each.member)).key: each.name for each in entered}
            self.narrow(self._text)

    def _tick(self, index: int) -> None:
        person = self.list.rows[index]
        if person.key in self._here:
            self.sought.emit(self._here[person.key])
        else:
            self.arrived.emit(person)
