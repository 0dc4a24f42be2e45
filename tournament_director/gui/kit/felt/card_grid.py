"""A scrolling grid with one card for each table. Only those on screen are painted."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from tournament_director.tournament.model.floor import TableSet
from tournament_director.tournament.model.table import Table

from ..desk import Desk

# Columns and rows.
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class CardGrid(QAbstractScrollArea):
    gap = 12

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__()
        self.desk = desk
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().setSingleStep(40)
        self._kept_in_sight = 0  # a table, until the floor-man scrolls
        self.verticalScrollBar().actionTriggered.connect(self._let_go)

    @property
    def numbers(self) -> TableSet:
        return self.desk.state.floor.numbers

    @property
    def columns(self) -> int:
        raise NotImplementedError

    def pitch(self) -> QPointF:
        """Return the size of a card with its gap."""
        raise NotImplementedError

    def paint_card(self, painter: QPainter, table: Table, card: QRectF) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        rows = math.ceil(len(self.numbers) / self.columns)
        height = round(rows * self.pitch().y() - self.gap)
        self.verticalScrollBar().setRange(0, max(0, height - self.height()))
        self.verticalScrollBar().setPageStep(self.height())
        self.viewport().update()

    def card_of(self, number: int) -> QRectF:
        return self._card(*divmod(self.numbers.index(number), self.columns), self.pitch())

    def reveal(self, number: int) -> None:
        self._kept_in_sight = number
        if number in self.numbers:
            card, bar = self.card_of(number), self.verticalScrollBar()
            bar.setValue(bar.value() + round(min(card.top(), max(0, card.bottom() - self.height()))))

    def neighbour(self, number: int, arrow: Qt.Key) -> int:
        across, down = ARROWS[arrow]
        index = self.numbers.index(number) + across + down * self.columns
        return self.numbers[min(max(index, 0), len(self.numbers) - 1)]

    def table_at(self, point: QPointF) -> Table | None:
        return next((table for table, card in self.on_screen() if card.contains(point)), None)

    def on_screen(self) -> Iterator[tuple[Table, QRectF]]:
        top, pitch, numbers, columns = self.verticalScrollBar().value(), self.pitch(), self.numbers, self.columns
        first, last = int(top // pitch.y()), int((top + self.height()) // pitch.y())
        for index in range(first * columns, min(len(numbers), (last + 1) * columns)):
            yield self.desk.state.floor[numbers[index]], self._card(*divmod(index, columns), pitch)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for table, card in self.on_screen():
                if event.region().intersects(card.toAlignedRect()):
                    self.paint_card(painter, table, card)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()
        self.reveal(self._kept_in_sight)

    def _let_go(self) -> None:
        self._kept_in_sight = 0

    def _card(self, row: int, column: int, pitch: QPointF) -> QRectF:
        top = row * pitch.y() - self.verticalScrollBar().value()
        return QRectF(column * pitch.x(), top, pitch.x() - self.gap, pitch.y() - self.gap)
