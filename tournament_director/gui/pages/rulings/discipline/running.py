"""The penalties that are being served."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.kit.lists import Column, RowList
from tournament_director.gui.kit.widgets import STRETCH, Button, column, label, row, set_kind
from tournament_director.tournament.commands import SetPenalty
from tournament_director.tournament.rulings.discipline import Serving, probably_served, serving
from tournament_director.wording import discipline, phrases


class RunningPenalties(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._state = desk, desk.state
        self.list: RowList[Serving] = RowList(
            _("Running penalties"),
            [
                Column(_("Player"), lambda each: self._state.name_of(each.entry)),
                Column(_("Seat"), self._seat, 56),
                Column(_("Given"), lambda each: discipline.age(each, desk.now), 96, right=True),
                Column(_("To miss"), lambda each: discipline.hands(each.hands), 84, right=True),
            ],
            header=False,
        )
        self._buttons = Button(_("One hand less"), self._shorten), Button(_("End the penalty"), self._end)
        self._hint = label(kind="muted", wrap=True)
        title = label(_("Running penalties"), "heading")
        self.setLayout(column(title, self._hint, self.list, row(*self._buttons, STRETCH), grow=self.list))
        desk.ticked.connect(self._follow_time)

    def refresh(self) -> None:
        self._state, chosen = self._desk.state, self.list.chosen
        rows = serving(self._state)
        self.list.show_rows(rows)
        self.list.selectRow(next((at for at, each in enumerate(rows) if chosen and each.entry == chosen.entry), 0))
        for button in self._buttons:
            button.setEnabled(bool(rows))
        self._show_hint()

    def _follow_time(self) -> None:
        if self.isVisible() and self.list.rows:
            self.list.viewport().update()
            self._show_hint()

    def _show_hint(self) -> None:
        state = self._desk.state
        served = [state.name_of(each.entry) for each in probably_served(state, self._desk.clock, self._desk.now)]
        if served:
            text = _("Probably served by now: {names}. Ask the dealer.").format(names=phrases.listed(served))
        else:
            text = (
                _("“Next hand” on the Floor page counts one off.") if self.list.rows else _("Nobody is missing hands.")
            )
        self._hint.setText(text)
        set_kind(self._hint, "warning" if served else "muted")

    def _seat(self, each: Serving) -> str:
        seat = self._state.entries[each.entry].seat
        return f"{seat.table}-{seat.seat}" if seat else "–"

    def _shorten(self) -> None:
        if chosen := self.list.chosen:
            self._desk.run(SetPenalty(chosen.player, chosen.hands - 1))

    def _end(self) -> None:
        if chosen := self.list.chosen:
            self._desk.run(SetPenalty(chosen.player, 0))
