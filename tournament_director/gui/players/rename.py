"""Correcting a player's name."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import Rename

from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.widgets import label


class RenameDialog(Dialog):
    topic = "players"

    def __init__(self, parent: QWidget, desk: Desk, player_id: int) -> None:
        super().__init__(parent, _("Rename a player"), _("Rename"))
        self.desk = desk
        self._player = player_id
        self._former = desk.state.players[player_id].name
        self.name = QLineEdit(self._former)
        self.name.selectAll()
        hint = label(_("Seat, place and payments stay as they are."), "muted", wrap=True)
        self.lay_out(form((_("Name"), self.name)), hint)
        self.name.setFocus()

    def submit(self) -> str | None:
        if self.name.text().strip() == self._former:
            return None
        return self.desk.attempt(Rename(self._player, self.name.text()))
