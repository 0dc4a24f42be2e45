"""The tables with their seats, and what lies under the pointer."""

import math
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from tournament_director.base.i18n import _
from tournament_director.tournament.model.floor import TableSet
from tournament_director.tournament.model.table import Table

from ..desk import Desk
from ..theme import colour
from .card_grid import CardGrid
from .face import face_of
from .geometry import CARD_HEIGHT, CARD_WIDTH, TableGeometry
from .painting import Emphasis, paint_table

_NARROWEST = 400


class Spot(NamedTuple):
    """What lies under the pointer."""

    table: int
    part: Literal["card", "seat", "marker", "next_hand"]
    seat: int = 0


class TableGrid(CardGrid):
    def __init__(self, desk: Desk, only: int | None = None) -> None:
        super().__init__(desk, _("Tables"))
        self._only = only
        self._pictures: dict[int, tuple[object, QPixmap]] = {}  # by table, each with what it shows

    @property
    def numbers(self) -> TableSet:
        return super().numbers if self._only is None else super().numbers.only([self._only])

    @property
    def columns(self) -> int:
        fitting = max(1, (self.width() + self.gap) // (_NARROWEST + self.gap))
        return min(fitting, math.ceil(math.sqrt(len(self.numbers))) or 1)

    def pitch(self) -> QPointF:
        """Return a card's size with its gap. The height follows the widget's width, so no scroll bar flickers it."""
        columns, gap = self.columns, self.gap
        natural = ((self.width() + gap) / columns - gap) * CARD_HEIGHT / CARD_WIDTH + gap
        rows = max(1, round((self.height() + gap) / natural))
        fitted = min((self.height() + gap) / rows, natural * 1.15)
        return QPointF((self.viewport().width() + gap) / columns, fitted if fitted > natural * 0.7 else natural)

    def emphasis(self, table: Table) -> Emphasis:
        return Emphasis()

    def paint_card(self, painter: QPainter, table: Table, card: QRectF) -> None:
        """Paint a table from a cached picture: every key in the search box uncovers cards that have not changed."""
        face, look, ratio = (
            face_of(self.desk.state, table, self.desk.now),
            self.emphasis(table),
            self.devicePixelRatio(),
        )
        shows = face, look, table.size, card.size(), ratio, colour("panel")
        shown, picture = self._pictures.get(table.number, (None, QPixmap()))
        if shown != shows:
            picture = QPixmap(math.ceil(card.width() * ratio), math.ceil(card.height() * ratio))
            picture.setDevicePixelRatio(ratio)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as artist:
                artist.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_table(artist, face, TableGeometry(QRectF(QPointF(), card.size()), table.size), look)
            kept = {each.number for each, _card in self.on_screen()} & self._pictures.keys()
            self._pictures = {number: self._pictures[number] for number in kept} | {table.number: (shows, picture)}
        painter.drawPixmap(card.topLeft().toPoint(), picture)

    def shape_of(self, number: int) -> TableGeometry:
        return TableGeometry(self.card_of(number), self.desk.state.floor[number].size)

    def spot_at(self, point: QPointF) -> Spot | None:
        if (table := self.table_at(point)) is None:
            return None
        shape = self.shape_of(table.number)
        for seat in range(1, table.size + 1):
            if shape.seat(seat).contains(point):
                return Spot(table.number, "seat", seat)
        for seat in table.taken:
            if shape.marker(seat).adjusted(-4, -4, 4, 4).contains(point):
                return Spot(table.number, "marker", seat)
        return Spot(table.number, "next_hand" if shape.next_hand.contains(point) else "card")
