"""The tables as a scrolling grid of cards. Only those on screen are painted."""

import math
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from tournament_director.i18n import _
from tournament_director.tournament.floor import TableSet
from tournament_director.tournament.table import Table

from ..kit.desk import Desk
from .geometry import CARD_HEIGHT, CARD_WIDTH, TableGeometry
from .painting import Emphasis, paint_table

_GAP = 12
_NARROWEST = 400


class Spot(NamedTuple):
    """What lies under the pointer."""

    table: int
    part: Literal["card", "seat", "marker", "next_hand"]
    seat: int = 0


class TableGrid(QAbstractScrollArea):
    def __init__(self, desk: Desk, only: int | None = None) -> None:
        super().__init__()
        self.desk = desk
        self._only = only
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(_("Tables"))
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().setSingleStep(40)

    @property
    def numbers(self) -> TableSet:
        numbers = self.desk.state.floor.numbers
        return numbers if self._only is None else TableSet(numbers.bits & 1 << self._only)

    @property
    def columns(self) -> int:
        fitting = max(1, (self.width() + _GAP) // (_NARROWEST + _GAP))
        return min(fitting, math.ceil(math.sqrt(len(self.numbers))) or 1)

    def emphasis(self, table: Table) -> Emphasis:
        return Emphasis()

    def refresh(self) -> None:
        rows = math.ceil(len(self.numbers) / self.columns)
        height = round(rows * self._step().y() - _GAP)
        self.verticalScrollBar().setRange(0, max(0, height - self.height()))
        self.verticalScrollBar().setPageStep(self.height())
        self.viewport().update()

    def shape_of(self, number: int) -> TableGeometry:
        row, column = divmod(self.index_of(number), self.columns)
        step = self._step()
        top = row * step.y() - self.verticalScrollBar().value()
        card = QRectF(column * step.x(), top, step.x() - _GAP, step.y() - _GAP)
        return TableGeometry(card, self.desk.state.floor[number].size)

    def index_of(self, number: int) -> int:
        return (self.numbers.bits & ((1 << number) - 1)).bit_count()

    def reveal(self, number: int) -> None:
        if self.desk.state.floor.get(number):
            card, bar = self.shape_of(number).card, self.verticalScrollBar()
            bar.setValue(bar.value() + round(min(card.top(), max(0, card.bottom() - self.height()))))

    def spot_at(self, point: QPointF) -> Spot | None:
        for table in self._on_screen():
            shape = self.shape_of(table.number)
            if not shape.card.contains(point):
                continue
            for seat in range(1, table.size + 1):
                if shape.seat(seat).contains(point):
                    return Spot(table.number, "seat", seat)
            for seat in table.taken:
                if shape.marker(seat).adjusted(-4, -4, 4, 4).contains(point):
                    return Spot(table.number, "marker", seat)
            return Spot(table.number, "next_hand" if shape.next_hand.contains(point) else "card")
        return None

    def paintEvent(self, event: QPaintEvent) -> None:
        state, now = self.desk.state, self.desk.now
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for table in self._on_screen():
                shape = self.shape_of(table.number)
                if event.region().intersects(shape.card.toAlignedRect()):
                    paint_table(painter, state, table, shape, self.emphasis(table), now)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _step(self) -> QPointF:
        """A card with its gap. The height follows the widget's width, so a scroll bar cannot make it flicker."""
        columns = self.columns
        natural = ((self.width() + _GAP) / columns - _GAP) * CARD_HEIGHT / CARD_WIDTH + _GAP
        rows = max(1, round((self.height() + _GAP) / natural))
        fitted = min((self.height() + _GAP) / rows, natural * 1.15)
        return QPointF((self.viewport().width() + _GAP) / columns, fitted if fitted > natural * 0.8 else natural)

    def _on_screen(self) -> list[Table]:
        top, pitch, numbers = self.verticalScrollBar().value(), self._step().y(), self.numbers
        first, last = int(top // pitch), int((top + self.height()) // pitch)
        shown = range(first * self.columns, min(len(numbers), (last + 1) * self.columns))
        return [self.desk.state.floor[numbers[index]] for index in shown]
