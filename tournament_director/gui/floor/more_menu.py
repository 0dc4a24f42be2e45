"""The Floor page's menu for what is needed only now and then."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from tournament_director.base.i18n import _
from tournament_director.reports import KINDS
from tournament_director.tournament.prizes.setting import bubble_can_be_paid

from ..bubble.menu import add_bubble_actions
from ..cash.selling import AddOnsDialog, offered
from ..chips.menu import add_chip_actions
from ..kit.widgets import add_action
from ..structure.chip_race import ChipRaceDialog
from .actions import FloorActions


def more_menu(act: FloorActions) -> QMenu:
    desk, parent = act.desk, act.parent
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setToolTipsVisible(True)
    add_action(menu, _("The room…"), act.room)
    if desk.state.floor and desk.state.unseated:
        add_action(menu, _("Waiting list…"), act.alternates)
    if offered(desk.state, "addon"):
        add_action(menu, _("Add-ons…"), lambda: AddOnsDialog(parent, desk).open())
    add_action(menu, _("Correct a mistake…"), act.correct)
    for add_actions in (add_bubble_actions, add_chip_actions):
        menu.addSeparator()
        add_actions(menu, desk, parent)
    if desk.state.phase == "running":
        add_action(menu, _("Colour up (chip race)…"), lambda: ChipRaceDialog(parent, desk).open())
        if bubble_can_be_paid(desk.state, desk.clock):
            add_action(menu, _("Pay the bubble…"), partial(desk.money_wanted.emit, "prizes"))
        add_action(menu, _("Deal…"), act.deal)
    menu.addSeparator()
    for kind in ("seating", "cards", "moves", "tables"):
        add_action(menu, _(KINDS[kind].title), partial(desk.print_wanted.emit, kind))
    return menu
