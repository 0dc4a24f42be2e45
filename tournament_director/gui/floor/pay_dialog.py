"""Paying a player who is out in the money, without leaving the Floor."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.prizes.payouts import Payout

from ..cash.ways import WayChoice
from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.widgets import ElidedLabel
from ..money.paying import pay


class PayDialog(Dialog):
    topic = "floor"

    def __init__(self, parent: QWidget, desk: Desk, payout: Payout) -> None:
        super().__init__(parent, _("Pay a prize"), _("Pay {amount}").format(amount=desk.money(payout.owed)))
        self.desk, self._payout, name = desk, payout, desk.state.players[payout.player].name
        self.way = WayChoice(desk, "payout")
        self.lay_out(ElidedLabel(name, "heading"), form((_("Way of paying"), self.way)))
        self.way.setFocus()

    def submit(self) -> str | None:
        return pay(self.desk, self._payout.player, self._payout.owed, self.way.method)
