"""The whole room at a glance: each table's head count, which are short, and which breaks next."""

import math

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen

from tournament_director.base.i18n import _
from tournament_director.tournament.model.table import Table
from tournament_director.views.overview import TableRemarks
from tournament_director.wording import phrases

from ...kit.desk import Desk
from ...kit.felt.card_grid import ARROWS, CardGrid
from ...kit.felt.painting import paint_box, paint_text
from ...kit.theme import colour
from ...kit.widgets import ENTER_KEYS

_SMALLEST, _LARGEST = 76, 150  # the width of a tile with its gap
_ASPECT = 0.86
_TYPING_MS = 1200  # digits this close together are one number


class RoomOverview(CardGrid):
    gap = 6
    opened = Signal(int)  # a table

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, _("Overview"))
        self.chosen: int | None = None
        self._remarks = TableRemarks(desk.state, desk.clock)
        self._typed, self._since_typed = "", QElapsedTimer()
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def columns(self) -> int:
        """The number of columns: as few as show the whole room, or else as many as fit."""
        width = self.width() + self.gap
        most = max(1, width // _SMALLEST)
        for columns in range(min(math.ceil(width / _LARGEST), most), most):
            if math.ceil(len(self.numbers) / columns) * width / columns * _ASPECT <= self.height() + self.gap:
                return columns
        return most

    def pitch(self) -> QPointF:
        columns = self.columns
        return QPointF((self.viewport().width() + self.gap) / columns, (self.width() + self.gap) / columns * _ASPECT)

    def refresh(self) -> None:
        self._remarks = TableRemarks(self.desk.state, self.desk.clock)
        if self.chosen and self.chosen not in self.numbers:
            self.chosen = None
        super().refresh()

    def choose(self, number: int) -> None:
        self.chosen = number
        self.reveal(number)
        facts = phrases.table_name(number), phrases.players(self.desk.state.floor[number].count), self.remark(number)[0]
        self.setAccessibleDescription(" · ".join(filter(None, facts)))
        self.viewport().update()

    def remark(self, number: int) -> tuple[str, bool]:
        return self._remarks.on(number)

    def paint_card(self, painter: QPainter, table: Table, card: QRectF) -> None:
        (remark, urgent), scale = self.remark(table.number), min(card.width() / 70, 1.5)
        pen = QPen(colour("accent" if urgent else "muted" if remark else "line"), 1)
        if table.number == self.chosen and self.hasFocus():
            pen = QPen(colour("text"), 2)
        paint_box(painter, card.adjusted(1, 1, -1, -1), 7, "accent_soft" if urgent else "panel", pen)
        usable = len(self.desk.state.room.usable_seats(table.number, table.size))
        full = table.count >= usable
        lines = (
            (0.2, phrases.table_name(table.number), "muted", 11, False),
            (0.5, f"{table.count}/{usable}", "muted" if full else "text", 18, not full),
            (0.8, remark, "accent_text", 10, True),
        )
        for level, text, ink, pixels, bold in lines:
            line = card.translated(0, (level - 0.5) * card.height())
            paint_text(painter, line, text, ink, pixels * scale, bold=bold)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (table := self.table_at(event.position())):
            self.opened.emit(table.number)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.numbers:
            self.choose(self.chosen or (self._remarks.short or self.numbers).lowest)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.chosen and key in ARROWS:
            self.choose(self.neighbour(self.chosen, key))
        elif self.chosen and key in ENTER_KEYS:
            self.opened.emit(self.chosen)
        elif event.text().isdecimal():
            self._type(event.text())
        else:
            super().keyPressEvent(event)

    def _type(self, digit: str) -> None:
        goes_on = self._since_typed.isValid() and self._since_typed.elapsed() < _TYPING_MS
        self._typed = (self._typed[-5:] if goes_on else "") + digit
        self._since_typed.start()
        if (number := int(self._typed)) in self.numbers:
            self.choose(number)
