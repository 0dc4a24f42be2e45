"""The actions that To do and the Floor page offer for chip counts and days."""

from PySide6.QtWidgets import QMenu, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.tournament.play.chips import next_day_drawn
from tournament_director.views.days import opening_hint

from ...kit.desk import Desk
from ...kit.widgets import add_action
from .count_dialog import CountDialog
from .day_dialogs import DayDrawDialog, EndDayDialog


class ChipActions:
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        self.desk = desk
        self.parent = parent

    def count(self) -> None:
        CountDialog(self.parent, self.desk).open()

    def end_day(self) -> None:
        EndDayDialog(self.parent, self.desk).open()

    def draw_next_day(self) -> None:
        if self.desk.run(do.OpenDay(draw_only=True)):
            self.show_draw()

    def show_draw(self) -> None:
        DayDrawDialog(self.parent, self.desk).open()

    def open_day(self) -> None:
        drawn = next_day_drawn(self.desk.state)
        if not self.desk.run(do.OpenDay()):
            return
        self.desk.page_wanted.emit("floor")
        if drawn:
            self.desk.tell(opening_hint(self.desk.clock))
        else:
            self.show_draw()


def add_chip_actions(menu: QMenu, desk: Desk, parent: QWidget) -> None:
    """Add the actions for chip counts and days to a menu that is built each time it opens."""
    act, state = ChipActions(desk, parent), desk.state
    any_count = do.CountChips(tuple(do.Holding(state.entries[entry].player, 1) for entry in state.playing[:1]))
    desk.allow(add_action(menu, _("Chip counts…"), act.count), any_count)
    if state.bagged:
        desk.allow(add_action(menu, _("Open day {day}").format(day=state.day + 1), act.open_day), do.OpenDay())
    else:
        # Stacks that are not counted yet are no obstacle: the dialog asks for them.
        desk.allow(add_action(menu, _("End the day…"), act.end_day), any_count)
