"""A field that holds one player, in play or out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _

from ..kit.desk import Desk
from ..kit.picker import PlayerPicker
from ..kit.widgets import ElidedLabel, row


class PersonField(QWidget):
    chosen = Signal()

    def __init__(self, desk: Desk, player: int | None = None) -> None:
        super().__init__()
        self.desk = desk
        self.player = player
        self.picker = PlayerPicker(desk, _("Find a player by name or seat (3-5)"), playing_only=False)
        self.picker.setFixedWidth(400)
        self.picker.picked.connect(self._take)
        self._name = ElidedLabel(kind="strong")
        self.setLayout(row(self.picker, self._name, spacing=12, grow=self._name))
        self.setFocusProxy(self.picker)
        self._show_name()

    def choose(self, player: int) -> None:
        self.player = player
        self._show_name()
        self.chosen.emit()

    def _take(self, entry: int) -> None:
        self.choose(self.desk.state.entries[entry].player)

    def _show_name(self) -> None:
        self._name.setText("" if self.player is None else self.desk.state.players[self.player].name)
