"""Voiding an entry from the cash desk. It takes a player out of the event, so it says what follows first."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.cash.sales import sales
from tournament_director.tournament.commands import VoidEntry

from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.widgets import ElidedLabel, label


class VoidEntryDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, entry: int) -> None:
        super().__init__(parent, _("Void this entry"), _("Void"), width=560)
        player, bought = desk.state.player_of(entry), sales(desk.state, (entry,))
        self.desk, self._command = desk, VoidEntry(player.id, player.entries.index(entry) + 1)
        unpaid = sum(sale.unpaid for sale in bought)
        back = sum(sale.amount - sale.refund for sale in bought) - unpaid
        effect = _("As if it had never been made: its money leaves the pool, and its chips leave play.")
        self.lay_out(
            ElidedLabel(player.name, "heading"),
            label(effect, wrap=True),
            form((_("Refund"), label(desk.money(back))), (_("Never paid"), label(desk.money(unpaid)))),
        )
        self.cancel.setFocus()

    def submit(self) -> str | None:
        return self.desk.attempt(self._command)
