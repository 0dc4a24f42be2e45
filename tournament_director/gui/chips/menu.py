"""Chip counts and the end of a day in a menu."""

from PySide6.QtWidgets import QMenu, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do

from ..kit.desk import Desk
from ..kit.widgets import add_action
from .actions import ChipActions


def add_chip_actions(menu: QMenu, desk: Desk, parent: QWidget) -> None:
    """For a menu that is built as it opens."""
    act, state = ChipActions(desk, parent), desk.state
    any_count = do.CountChips(tuple(do.Holding(state.entries[entry].player, 1) for entry in state.playing[:1]))
    desk.allow(add_action(menu, _("Chip counts…"), act.count), any_count)
    if state.bagged:
        desk.allow(add_action(menu, _("Open day {day}").format(day=state.day + 1), act.open_day), do.OpenDay())
    else:
        # Stacks that are not counted yet are no obstacle: the dialog asks for them.
        desk.allow(add_action(menu, _("End the day…"), act.end_day), any_count)
