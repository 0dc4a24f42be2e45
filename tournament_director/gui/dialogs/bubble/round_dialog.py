"""Ticking off the tables of a round of hand for hand. It stays open from hand to hand, until someone is placed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.tournament import commands as do
from tournament_director.tournament.play import bubble
from tournament_director.wording import phrases

from ...kit.desk import Desk
from ...kit.dialogs import Dialog
from ...kit.fields import CountField
from ...kit.widgets import STRETCH, Button, column, label, panel, scrolling
from ..play.eliminate_dialog import EliminateDialog

_ACROSS = 5


class RoundDialog(Dialog):
    topic = "bubble"

    def __init__(self, parent: QWidget, desk: Desk, end_round: Callable[[QWidget], object]) -> None:
        super().__init__(parent, _("Hand for hand"), _("End the round"), width=680)
        self.desk, self._end_round, self._remaining = desk, end_round, desk.state.remaining
        self.number = CountField()
        self.number.setAccessibleName(_("Table"))
        self.number.setPlaceholderText(_("Type the number of a table that has finished, then Enter"))
        self.ticks = {table.number: QCheckBox(phrases.table_name(table.number)) for table in desk.state.floor}
        grid = QGridLayout()
        grid.setSpacing(12)
        for index, (table, tick) in enumerate(self.ticks.items()):
            tick.clicked.connect(partial(self._toggle, table))
            grid.addWidget(tick, index // _ACROSS, index % _ACROSS)
        for across in range(_ACROSS):
            grid.setColumnStretch(across, 1)
        area = scrolling(panel(column(grid, STRETCH)))
        area.setMinimumHeight(min(36 * grid.rowCount() + 8, 300))
        self._progress, self._out = label(kind="muted"), label(kind="strong", wrap=True)
        self.cancel.setText(_("Close"))
        someone = Button(_("Someone is out…"), lambda: EliminateDialog(self, desk, None).open())
        self.lay_out(self.number, area, self._progress, self._out, grow=area, extra=(someone,))
        self.number.setFocus()
        desk.changed.connect(self._refresh)
        self._refresh()

    def submit(self) -> str | None:
        if not self.number.text().strip():
            self._end_round(self)
            return ""
        self.number.selectAll()
        if (table := self.number.value()) is None:
            return _("Type the number of a table.")
        # Ticking it again would forget who is out there.
        ticked = table in self.ticks and self.ticks[table].isChecked()
        if not ticked and (problem := self.desk.attempt(do.TickTable(table))):
            return problem
        self.number.clear()
        return ""

    def _toggle(self, table: int) -> None:
        self.show_problem(self.desk.attempt(do.TickTable(table, done=self.ticks[table].isChecked())))
        self._refresh()

    def _refresh(self) -> None:
        state = self.desk.state
        if state.round is None or state.remaining != self._remaining:
            self.accept()
            return
        self.heading.setText(_("Hand for hand, round {number}").format(number=state.round.number))
        for table, tick in self.ticks.items():
            tick.setChecked(table in state.round.done)
        done = len(state.floor) - len(bubble.still_playing_the_hand(state))
        progress = _("Tables finished: {done} of {all}")
        self._progress.setText(progress.format(done=formats.number(done), all=formats.number(len(state.floor))))
        names = phrases.names_out(state)
        self._out.setText(_("Out in this round: {names}.").format(names=names))
        self._out.setVisible(bool(names))
