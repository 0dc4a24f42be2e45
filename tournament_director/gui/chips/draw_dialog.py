"""The draw for a later day: the button's cards, and the way to the sheets."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import OpenDay
from tournament_director.wording.structure import clock_position

from ..floor.button_dialog import DrawnCards
from ..kit.desk import Desk
from ..kit.dialogs import Dialog
from ..kit.widgets import Button, Part, label


class DayDrawDialog(Dialog):
    topic = "chips"

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        state = desk.state
        title = _("Day {day}: the seats are drawn").format(day=state.day + state.bagged)
        super().__init__(parent, title, _("Seating chart"), width=680)
        self.desk, self._owner = desk, parent
        extra = [Button(_("Counts with the new seats"), self._print_counts)]
        if state.bagged:
            text = _("Print the chart now. The chips stay bagged, and opening the day keeps these seats.")
            extra.append(Button(_("Draw again"), self._draw_again))
        else:
            text = _("Hang up the new chart and hand out the bags. The clock waits at {clock} until it is resumed.")
            text = text.format(clock=clock_position(desk.clock))
        parts: list[Part] = [label(text, wrap=True)]
        if draw := state.button_draw:
            parts.append(DrawnCards(draw))
            if any(table.count > len(draw.cards) for table in state.floor):
                why = _("Cards go only to the seats that are taken at every table: all start with the same button.")
                parts.append(label(why, "caption", wrap=True))
        self.cancel.setText(_("Close"))
        self.lay_out(*parts, extra=tuple(extra))
        self.accepted.connect(self._print_chart)
        self.ok.setFocus()

    def _print_chart(self) -> None:
        self.desk.print_wanted.emit("seating")

    def _print_counts(self) -> None:
        self.reject()
        self.desk.print_wanted.emit("counts")

    def _draw_again(self) -> None:
        if self.desk.run(OpenDay(draw_only=True)):
            self.reject()
            DayDrawDialog(self._owner, self.desk).open()
