"""Playing cards, drawn with paths because the font has no suits."""

from collections.abc import Collection, Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from tournament_director.wording.hands import card_name

from .theme import colour, font

ASPECT = 0.72
_RED, _BLACK, _FACE, _EDGE = "#c62828", "#14181b", "#fbfbf8", "#8a99a3"


def _polygon(*corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    path.closeSubpath()
    return path


@cache
def _suit(suit: str) -> QPainterPath:
    """Return the outline of a suit's symbol, in a square from -50 to 50."""
    heart = QPainterPath(QPointF(0, 46))
    heart.cubicTo(-78, -12, -28, -72, 0, -24)
    heart.cubicTo(28, -72, 78, -12, 0, 46)
    stem = _polygon((0, 0), (15, 50), (-15, 50))
    if suit == "h":
        return heart
    if suit == "d":
        return _polygon((0, -50), (38, 0), (0, 50), (-38, 0))
    if suit == "s":
        return QTransform(1, 0, 0, -0.92, 0, -7).map(heart).united(stem)
    for x, y, radius in ((0, -26, 22), (-24, 10, 22), (24, 10, 22), (0, 0, 12)):
        pdf_page = QPainterPath()
        pdf_page.addEllipse(QPointF(x, y), radius, radius)
        stem = stem.united(pdf_page)
    return stem


def paint_card(painter: QPainter, box: QRectF, card: str) -> None:
    rank, suit = card[0], card[1]
    ink, height = QColor(_RED if suit in "hd" else _BLACK), box.height()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(_EDGE), 1))
    painter.setBrush(QColor(_FACE))
    painter.drawRoundedRect(box, height * 0.09, height * 0.09)
    painter.setPen(ink)
    painter.setFont(font(height * 0.42, bold=True))
    painter.drawText(
        box.adjusted(0, height * 0.04, 0, -height * 0.46), Qt.AlignmentFlag.AlignCenter, rank.replace("T", "10")
    )
    painter.translate(box.center().x(), box.top() + height * 0.72)
    painter.scale(height / 270, height / 270)
    painter.fillPath(_suit(suit), ink)
    painter.restore()


def paint_outline(painter: QPainter, box: QRectF, ink: str, width: float = 1) -> None:
    """Paint an empty place for a card, or a ring round one. `ink` is a name from the theme."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour(ink), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, box.height() * 0.1, box.height() * 0.1)


class CardRow(QWidget):
    """Cards side by side. A marked one is raised and ringed."""

    _GAP, _LIFT, _RIM = 4, 4, 3

    def __init__(self, count: int = 5, height: int = 38) -> None:
        super().__init__()
        self.cards: Sequence[str] = ()
        self.marked: Collection[int] = ()  # positions
        self._height, self._step = height, round(height * ASPECT) + self._GAP
        self.setFixedSize(count * self._step - self._GAP + 2 * self._RIM, height + self._LIFT + 2 * self._RIM)

    def show_cards(self, cards: Sequence[str], marked: Collection[int] = ()) -> None:
        self.cards, self.marked = cards, marked
        self.setAccessibleName(", ".join(map(card_name, cards)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for position, card in enumerate(self.cards):
                top = self._RIM + (0 if position in self.marked else self._LIFT)
                box = QRectF(self._RIM + position * self._step, top, self._step - self._GAP, self._height)
                paint_card(painter, box, card)
                if position in self.marked:
                    paint_outline(painter, box.adjusted(-1, -1, 1, 1), "accent_text", 3)
