"""The menu of one seat."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from tournament_director.base.i18n import _
from tournament_director.tournament.model.table import Seat
from tournament_director.wording import phrases

from ...dialogs.entries.rename_withdraw import RenameDialog, WithdrawDialog
from ...dialogs.rulings.disqualify_dialog import DisqualifyDialog
from ...kit.desk import Desk
from ...kit.widgets import add_action, without_mnemonic
from .actions import FloorActions
from .seat_options import Option, blind_options, ruling_options, seat_options, table_options


class _KeyedMenu(QMenu):
    """A menu in which the letter beside an item chooses it, as it does on the tables."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pressed = QKeySequence(event.keyCombination())
        action = next((each for each in self.actions() if each.shortcut() == pressed and each.isEnabled()), None)
        if action is None:
            super().keyPressEvent(event)
        else:
            self.close()
            action.trigger()


def seat_menu(act: FloorActions, seat: Seat) -> QMenu:
    desk, parent = act.desk, act.parent
    state, entry = desk.state, desk.state.entry_at(seat)
    menu = _KeyedMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setToolTipsVisible(True)
    menu.addAction(without_mnemonic(phrases.seat_name(seat) if entry is None else state.name_of(entry))).setEnabled(
        False
    )
    menu.addSeparator()
    if entry is None:
        if seat not in state.room.blocked:
            add_action(menu, _("Seat a player here…"), partial(act.move, None, seat)).setEnabled(not state.over)
        _add_options(menu, desk, seat_options(parent, desk, seat))
    else:
        _add_player_actions(menu, act, seat, entry)
    menu.addSeparator()
    _add_options(menu, desk, table_options(parent, desk, seat.table))
    return menu


def _add_options(menu: QMenu, desk: Desk, options: list[Option]) -> None:
    for option in options:
        action = add_action(menu, option.text, option.act)
        action.setShortcut(QKeySequence(option.key))
        action.triggered.connect(menu.close)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setShortcutVisibleInContextMenu(True)
        if option.command:
            desk.allow(action, option.command)


def _add_player_actions(menu: QMenu, act: FloorActions, seat: Seat, entry: int) -> None:
    desk, parent, state = act.desk, act.parent, act.desk.state
    player = state.player_of(entry).id
    if state.phase == "running":
        add_action(menu, _("Eliminate…"), partial(act.eliminate, entry))
        _add_options(menu, desk, blind_options(desk, seat))
    if not state.over:
        add_action(menu, _("Move…"), partial(act.move, entry))
    _add_options(menu, desk, seat_options(parent, desk, seat))
    menu.addSeparator()
    _add_options(menu, desk, ruling_options(desk, seat.table, seat.seat))
    add_action(menu, _("Log a ruling…"), partial(act.log_ruling, seat.table, (player,)))
    add_action(menu, _("Rename…"), lambda: RenameDialog(parent, desk, player).open())
    if state.phase == "running":
        add_action(menu, _("Disqualify…"), lambda: DisqualifyDialog(parent, desk, player).open())
    elif state.phase == "registering":
        add_action(menu, _("Withdraw…"), lambda: WithdrawDialog(parent, desk, player).open())
