"""What a scene is made of. Marks are values, so two pictures can be compared and only the difference painted."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from ..kit import theme
from ..kit.cards import ASPECT, paint_card
from ..kit.qr import paint_qr

Align = Literal["left", "centre", "right"]
_SHARE_LEFT_OF_X = {"left": 0.0, "centre": 0.5, "right": 1.0}
# Capitals of this size are 2.8 % of the picture's height: 22 mm on a 65-inch TV, which normal sight reads at 15 metres.
LEAST = 44


class Paints(NamedTuple):
    colours: dict[str, QColor]
    logo: QImage | None


class Text(NamedTuple):
    """One line, centred on `y`. It shrinks to fit `width`; a name ends in … before it gets too small to read."""

    text: str
    x: float
    y: float
    width: float
    size: float
    colour: str = "text"
    align: Align = "centre"
    bold: bool = False
    name: bool = False

    @property
    def bounds(self) -> QRectF:
        return _set(self).bounds

    @property
    def shown(self) -> str:
        return _set(self).text

    @property
    def capital_height(self) -> float:
        return QFontMetricsF(_set(self).font).capHeight()

    def paint(self, painter: QPainter, paints: Paints) -> None:
        line = _set(self)
        painter.setFont(line.font)
        painter.setPen(paints.colours[self.colour])
        painter.drawText(line.origin, line.text)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    radius: float = 0

    @property
    def bounds(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)

    def paint(self, painter: QPainter, paints: Paints) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(paints.colours[self.colour])
        painter.drawRoundedRect(self.bounds, self.radius, self.radius)


class Card(NamedTuple):
    card: str
    x: float  # of its centre
    y: float
    height: float

    @property
    def bounds(self) -> QRectF:
        width = self.height * ASPECT
        return QRectF(self.x - width / 2, self.y - self.height / 2, width, self.height)

    def paint(self, painter: QPainter, paints: Paints) -> None:
        paint_card(painter, self.bounds, self.card)


class Code(NamedTuple):
    url: str
    left: float
    top: float
    side: float

    @property
    def bounds(self) -> QRectF:
        return QRectF(self.left, self.top, self.side, self.side)

    def paint(self, painter: QPainter, paints: Paints) -> None:
        paint_qr(painter, self.bounds, self.url)


class Logo(NamedTuple):
    area: tuple[float, float, float, float]

    @property
    def bounds(self) -> QRectF:
        return QRectF(*self.area)

    def paint(self, painter: QPainter, paints: Paints) -> None:
        if paints.logo:
            painter.drawImage(self.bounds, paints.logo)


Mark = Text | Box | Card | Code | Logo


class _Line(NamedTuple):
    text: str
    font: QFont
    origin: QPointF
    bounds: QRectF


def _font(size: float, bold: bool) -> QFont:
    font = theme.font(int(size), bold=bold)
    # Unhinted, a line has the same width at every scale.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=1024)
def width_of(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(_font(size, bold)).horizontalAdvance(text)


@lru_cache(maxsize=1024)
def _set(mark: Text) -> _Line:
    size = max(mark.size, LEAST)
    fitting = size * min(1, mark.width / (width_of(mark.text, size, mark.bold) or 1))
    if mark.name and fitting < size:
        fitting = max(fitting - 1, LEAST)  # widths do not scale exactly, and a hair too much would cut the name
    font = _font(fitting, mark.bold)
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(mark.text, Qt.TextElideMode.ElideRight, mark.width + 1) if mark.name else mark.text
    left = mark.x - metrics.horizontalAdvance(text) * _SHARE_LEFT_OF_X[mark.align]
    origin = QPointF(left, mark.y + metrics.capHeight() / 2)
    return _Line(text, font, origin, metrics.tightBoundingRect(text).translated(origin).adjusted(-4, -4, 4, 4))


def without_middle(text: str, width: float) -> str:
    """Shorten a text that does not fit in the least bold type, and keep its end, as in "Day 1B"."""
    return QFontMetricsF(_font(LEAST, True)).elidedText(text, Qt.TextElideMode.ElideMiddle, width)


@lru_cache(maxsize=256)
def wrapped(text: str, width: float, size: float) -> tuple[str, ...]:
    """Break a text into lines that fit a width in bold type."""
    lines, rest = [], " ".join(text.split())
    while rest:
        end = next((end for end in range(1, len(rest)) if width_of(rest[: end + 1], size, True) > width), len(rest))
        if end < len(rest) and " " in rest[: end + 1]:
            end = rest.rindex(" ", 0, end + 1)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return tuple(lines)
