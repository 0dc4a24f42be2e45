"""A round of hand for hand: ticking off its tables, and confirming its places and its time at the end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.dialogs.play.eliminate_dialog import EliminateDialog
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.kit.dialogs import Dialog
from tournament_director.gui.kit.fields import CountField
from tournament_director.gui.kit.lists import Column, RowList
from tournament_director.gui.kit.widgets import STRETCH, Button, Part, column, label, panel, scrolling
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.state import State
from tournament_director.tournament.play import bubble
from tournament_director.tournament.prizes.winnings import has_goods
from tournament_director.views.bubble import RoundPlace, not_ticked_off, round_places, round_progress
from tournament_director.wording import phrases
from tournament_director.wording.rules_in_force import placing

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
        self._progress.setText(round_progress(state))
        names = phrases.names_out(state)
        self._out.setText(_("Out in this round: {names}.").format(names=names))
        self._out.setVisible(bool(names))


_ROWS_SHOWN = 8


class EndRoundDialog(Dialog):
    topic = "bubble"

    def __init__(self, parent: QWidget, desk: Desk, number: int) -> None:
        super().__init__(parent, _("End round {number}").format(number=number), _("End the round"), width=760)
        self.desk = desk
        state, preview = desk.state, desk.preview(do.EndRound())
        parts: list[Part] = []
        if out := len(bubble.out_this_round(state)):
            self.places = self._places(preview.after)
            parts.append(self.places)
        else:
            parts.append(label(_("Nobody is out in this round."), wrap=True))
        if out > 1:
            parts.append(label(placing(state.terms.options), "muted", wrap=True))
        if too_early := preview.warning("ends_early"):
            parts.append(label(too_early.text, "warning", wrap=True))
        elif preview.after.over:
            parts.append(label(phrases.winner_named(preview.after), wrap=True))
        else:
            parts.append(label(phrases.time_taken_off(preview.events, preview.clock), wrap=True))
        if playing := not_ticked_off(state):
            parts.append(label(playing, "warning", wrap=True))
        self.cancel.setText(_("Go back"))
        self.lay_out(*parts)
        (self.cancel if too_early else self.ok).setFocus()

    def _places(self, after: State) -> RowList[RoundPlace]:
        rows = round_places(self.desk.state, after)
        columns: list[Column[RoundPlace]] = [
            Column(_("Place"), lambda each: each.place, 190),
            Column(_("Player"), lambda each: each.name),
            Column("", lambda each: each.where, 140, colour=lambda each: "muted"),
            Column(_("Chips"), lambda each: each.chips or "–", 110, right=True),
            Column(_("Prize"), lambda each: each.prize, None if has_goods(after) else 110, right=True),
        ]
        places = RowList(_("Out in this round"), columns)
        places.show_rows(rows)
        places.make_room_for(min(len(rows), _ROWS_SHOWN))
        places.setMaximumHeight(places.minimumHeight())
        return places

    def submit(self) -> str | None:
        return self.desk.attempt(do.EndRound(), then=self.desk.tell_done)
