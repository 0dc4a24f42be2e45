"""Choosing who moves: the desk cannot know every table's button, so the floor-man names the next big blind."""

from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.tournament.model.table import Seat
from tournament_director.tournament.seating.balancing import MovePlayer
from tournament_director.wording import phrases

from ...dialogs.seating.new_seats import announce_new_seats
from ...kit.desk import Desk
from ...kit.dialogs import Dialog
from ...kit.widgets import label
from .tables_view import TablesView


class MoverDialog(Dialog):
    topic = "floor"

    def __init__(self, parent: QWidget, desk: Desk, step: MovePlayer) -> None:
        title = _("Who is the next big blind at table {table}?").format(table=step.origin.table)
        super().__init__(parent, title, _("Move"), width=640)
        self.desk = desk
        self._owner = parent
        self._table = step.origin.table
        self.tables = TablesView(desk, only=self._table)
        self.tables.setMinimumHeight(364)
        self.tables.seat_tapped.connect(self.ok.click)
        text = _("Click the player, or type the seat number and Enter. The move is to {seat}.")
        self.lay_out(label(text.format(seat=phrases.seat_name(step.to)), wrap=True), self.tables, grow=self.tables)
        self.tables.setFocus()

    def submit(self) -> str | None:
        entry = self.desk.state.entry_at(Seat(self._table, self.tables.chosen_seat or 0))
        if entry is None:
            return _("Choose a seat with a player in it.")
        step = do.BalanceStep(self.desk.state.player_of(entry).id)
        return self.desk.attempt(step, then=lambda record: announce_new_seats(self._owner, self.desk, record))
