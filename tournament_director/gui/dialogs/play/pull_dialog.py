"""Taking a no-show's stack out of play (house rule 3)."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do

from ...kit.desk import Desk
from ...kit.dialogs import Dialog, form
from ...kit.fields import CountField
from ...kit.widgets import Button, card, label, row
from ..corrections.dialog import CorrectionsDialog


class PullDialog(Dialog):
    topic = "floor"

    def __init__(self, parent: QWidget, desk: Desk, entry: int) -> None:
        player = desk.state.player_of(entry)
        super().__init__(parent, _("Pull the stack of {name}").format(name=player.name), _("Pull the stack"), width=520)
        self.desk = desk
        self._player = player.id
        self.chips = CountField(desk.state.terms.stack)
        text = _("The player is out, and the buy-in stays in the prize pool. Count what the blinds have left.")
        self._owner, bought = parent, desk.state.entries[entry]
        void = Button(_("Void the entry…"), self._void_instead)
        never_paid = bought.method == "unpaid" and bought.price > 0
        warning = _("{name} has not paid {amount}. Void the entry instead, or the prize pool counts on that money.")
        why = label(warning.format(name=player.name, amount=desk.money(bought.price)), wrap=True)
        offer = [card(row(why, void, grow=why), kind="urgent")] if never_paid else []
        self.lay_out(*offer, label(text, wrap=True), form((_("Chips that leave play"), self.chips)))
        (void if never_paid else self.chips).setFocus()
        self.chips.selectAll()

    def _void_instead(self) -> None:
        self.reject()
        CorrectionsDialog(self._owner, self.desk, self._player).open()

    def submit(self) -> str | None:
        self.chips.selectAll()
        if (chips := self.chips.value()) is None:
            return _("Count the player’s chips and type them as a whole number.")
        return self.desk.attempt(do.PullStack(self._player, chips))
