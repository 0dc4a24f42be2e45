"""The players whom a ruling concerns: found by name, or ticked among those at its table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tournament_director.base.i18n import _

from ...kit.desk import Desk
from ...kit.picker import PlayerPicker
from ...kit.widgets import column, set_tip, without_mnemonic

_COLUMNS = 3
_NAME_PIXELS = 155


class InvolvedPlayers(QWidget):
    found = Signal(int)  # an entry that was picked by name

    def __init__(self, desk: Desk, players: tuple[int, ...]) -> None:
        super().__init__()
        self.desk = desk
        self.players = list(dict.fromkeys(players))
        self._table: int | None = None
        self._boxes: dict[int, QCheckBox] = {}
        self.picker = PlayerPicker(desk, _("Add a player by name or seat (3-5)"), playing_only=False)
        self.picker.picked.connect(self._add)
        self._grid = QGridLayout()
        for index in range(_COLUMNS):
            self._grid.setColumnStretch(index, 1)
        self.setLayout(column(self.picker, self._grid))

    def offer_table(self, number: int | None) -> None:
        self._table = number
        self._fill()

    def _add(self, entry: int) -> None:
        player = self.desk.state.entries[entry].player
        if player not in self.players:
            self.players.append(player)
        self._fill()
        self.found.emit(entry)

    def _fill(self) -> None:
        for box in self._boxes.values():
            self._grid.removeWidget(box)
            box.hide()
            box.deleteLater()
        state = self.desk.state
        table = state.floor.get(self._table) if self._table else None
        seats = {state.entries[entry].player: seat for seat, entry in table.taken.items()} if table else {}
        offered = dict.fromkeys([*seats, *self.players])
        self._boxes = {player: self._box(player, seats.get(player)) for player in offered}
        before: QWidget = self.picker.box
        for index, box in enumerate(self._boxes.values()):
            self._grid.addWidget(box, *divmod(index, _COLUMNS))
            self.setTabOrder(before, box)
            before = box

    def _box(self, player: int, seat: int | None) -> QCheckBox:
        name = self.desk.state.players[player].name
        text = f"{seat}  {name}" if seat else name
        box = QCheckBox(
            without_mnemonic(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, _NAME_PIXELS))
        )
        box.setAccessibleName(name)
        set_tip(box, name)
        box.setChecked(player in self.players)
        box.toggled.connect(self._follow_ticks)
        return box

    def _follow_ticks(self) -> None:
        self.players = [player for player, box in self._boxes.items() if box.isChecked()]
