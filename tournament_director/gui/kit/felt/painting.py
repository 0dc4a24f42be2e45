"""Paints one table's card."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from tournament_director.base.i18n import _
from tournament_director.views.table_face import SeatedPlayer, TableFace

from ..theme import colour, font
from .geometry import TableGeometry

_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_CENTRE = Qt.AlignmentFlag.AlignCenter
_TAG_PIXELS = 11
_SMALLEST_NAME, _LARGEST_NAME = 12, 19


@dataclass
class Emphasis:
    """What stands out on one card."""

    advised: set[int] = field(default_factory=set)  # seats that To do speaks of
    concerned: bool = False  # To do speaks of the table
    chosen: bool = False
    cursor: int | None = None
    hovered_seat: int | None = None
    hovered_marker: int | None = None
    hovered_next_hand: bool = False
    controls: str = ""  # the words on the card's button
    spots: bool = False  # on the felt, for marking the big blind


def paint_box(painter: QPainter, box: QRectF, radius: float, fill: str | None, pen: QPen | None = None) -> None:
    painter.setPen(pen or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def paint_text(painter: QPainter, box: QRectF, text: str, ink: str, pixels: float, *, bold: bool = False) -> None:
    painter.setPen(colour(ink))
    painter.setFont(font(pixels, bold=bold))
    painter.drawText(box, _CENTRE, text)


def paint_table(painter: QPainter, face: TableFace, shape: TableGeometry, look: Emphasis) -> None:
    edge = "text" if look.chosen else "accent" if look.concerned else "line"
    paint_box(painter, shape.card.adjusted(1, 1, -1, -1), 10, "panel", QPen(colour(edge), 2 if look.chosen else 1))
    _paint_title(painter, face, shape, look)
    paint_box(painter, shape.felt, shape.felt.height() / 2, "felt", QPen(colour("rail"), 6 * shape.scale))
    paint_text(painter, shape.felt, "\n".join(face.notes), "on_felt", min(11 * shape.scale, 14))
    for seat in range(1, shape.size + 1):
        paint_seat(painter, shape.seat(seat), seat, face.seated_players.get(seat), look)
    _paint_markers(painter, face, shape, look)
    _paint_seat_marks(painter, face, shape)


def _paint_title(painter: QPainter, face: TableFace, shape: TableGeometry, look: Emphasis) -> None:
    painter.setFont(font(15, bold=True))
    painter.setPen(colour("text"))
    painter.drawText(shape.title, _LEFT, face.title)
    rest = shape.title.adjusted(painter.fontMetrics().horizontalAdvance(face.title), 0, 0, 0)
    painter.setFont(font(15))
    painter.setPen(colour("muted"))
    count, marks = " · " + face.facts, face.marks
    room = rest.width() - sum(_tag_width(word, _TAG_PIXELS) + 4 for word, _waits in marks)
    # The players can be counted on the felt, so their number gives way to the marks.
    if painter.fontMetrics().horizontalAdvance(count) <= room - (shape.next_hand.width() if look.controls else 0):
        painter.drawText(rest, _LEFT, count)
        rest.adjust(painter.fontMetrics().horizontalAdvance(count), 0, 0, 0)
    left = rest.left() + 6
    for word, waits in marks:
        tag = QRectF(left, rest.top() + 3, _tag_width(word, _TAG_PIXELS), rest.height() - 6)
        _paint_tag(painter, tag, word, _TAG_PIXELS, filled=waits)
        left = tag.right() + 4
    if look.controls:
        paint_box(painter, shape.next_hand, 6, "hover" if look.hovered_next_hand else "control")
        paint_text(painter, shape.next_hand, look.controls, "text", 12, bold=True)


def _tag_width(word: str, pixels: float) -> float:
    return QFontMetricsF(font(pixels, bold=True)).horizontalAdvance(word) + pixels


def _paint_tag(painter: QPainter, box: QRectF, word: str, pixels: float, *, filled: bool) -> None:
    paint_box(painter, box, 4, "accent" if filled else "panel", None if filled else QPen(colour("muted"), 1))
    paint_text(painter, box, word, "on_accent" if filled else "text", pixels, bold=True)


def _paint_seat_marks(painter: QPainter, face: TableFace, shape: TableGeometry) -> None:
    for seat in face.blocked:
        paint_text(painter, shape.seat(seat), "× " + _("blocked"), "muted", 12 * shape.scale, bold=True)
    pixels = min(10 * shape.scale, 13)
    for seat, seated in face.seated_players.items():
        if words := " · ".join(filter(None, (seated.bounty, seated.marks))):
            tag = (shape.badge if seated.marks else shape.bounty)(seat, _tag_width(words, pixels), pixels * 1.3)
            _paint_tag(painter, tag, words, pixels, filled=seated.marks not in ("", _("fixed")))


def paint_seat(painter: QPainter, box: QRectF, seat: int, seated: SeatedPlayer | None, look: Emphasis) -> None:
    name, chips, *_tags = seated or SeatedPlayer("")
    scale, advised = box.height() / 28, seat in look.advised
    pen = QPen(colour("accent"), 2) if advised else QPen(colour("edge"), 1)
    if seat == look.cursor:
        pen = QPen(colour("text"), 2)
    if seated is None:
        pen.setStyle(Qt.PenStyle.DashLine)
    fill = "accent_soft" if advised else "hover" if seat == look.hovered_seat else "control" if name else "panel"
    paint_box(painter, box, box.height() / 2, fill, pen)
    inside = box.adjusted(9 * scale, 0, -6 * scale, 0)
    painter.setFont(font(min(12 * scale, _LARGEST_NAME)))
    painter.setPen(colour("muted"))
    painter.drawText(inside, _LEFT, str(seat))
    if name:
        inside.adjust(painter.fontMetrics().horizontalAdvance(f"{seat} "), 0, 0, 0)
        if chips:
            painter.setFont(font(min(8 * scale, 14), bold=True))
            painter.setPen(colour("accent_text"))
            painter.drawText(inside.adjusted(0, 13 * scale, 0, 0), _LEFT, chips)
            inside.adjust(0, 0, 0, -10 * scale)
        text, pixels = _fitted(name, int(inside.width()), round(min((10 if chips else 12) * scale, _LARGEST_NAME)))
        painter.setFont(font(pixels))
        painter.setPen(colour("text"))
        painter.drawText(inside, _LEFT, text)


@lru_cache(maxsize=512)
def _fitted(name: str, width: int, pixels: int) -> tuple[str, int]:
    """Fit a name into a width: whole, smaller if need be; then with the first name as an initial; then cut short."""
    first, _space, rest = name.partition(" ")
    short = f"{first[0]}. {rest}" if len(rest) > 2 else name
    smallest = min(pixels - 1, _SMALLEST_NAME)
    for text, size in product((name, short), range(pixels, smallest - 1, -1)):
        if QFontMetricsF(font(size)).horizontalAdvance(text) <= width:
            return text, size
    # An ending such as "(Bonn)" or "12" is what tells two people apart.
    cut = Qt.TextElideMode.ElideRight if name[-1].isalpha() else Qt.TextElideMode.ElideMiddle
    return QFontMetricsF(font(smallest)).elidedText(short, cut, width), smallest


def _paint_markers(painter: QPainter, face: TableFace, shape: TableGeometry, look: Emphasis) -> None:
    """Paint the button and blinds. A blind goes with the player who posted it; the button can be at an empty seat."""
    hand, markers = face.hand, {}
    if hand:
        blinds = (hand.small_blind, ("SB", "small_blind")), (hand.big_blind, ("BB", "accent"))
        markers = {seat: marker for seat, marker in blinds if seat and seat in face.seated_players}
        markers[hand.button] = "D", "dealer"
    for seat in face.seated_players.keys() - markers.keys() if look.spots else ():
        painter.setOpacity(0.3 if hand else 0.6)
        spot = shape.marker(seat).adjusted(3, 3, -3, -3)
        paint_box(painter, spot, spot.height() / 2, None, QPen(colour("on_felt"), 1, Qt.PenStyle.DotLine))
        painter.setOpacity(1)
    for seat, (text, fill) in markers.items():
        _paint_marker(painter, shape.marker(seat), text, fill)
    if hand and hand.heads_up:
        spot = shape.marker(hand.button)
        inwards = shape.felt.center() - spot.center()
        sideways = spot.width() * (0.9 if inwards.x() >= 0 else -0.9)
        _paint_marker(painter, spot.translated(sideways, 0), "SB", "small_blind")
    if look.hovered_marker and look.spots:
        painter.setOpacity(0.7)
        _paint_marker(painter, shape.marker(look.hovered_marker), "BB", "accent")
        painter.setOpacity(1)


def _paint_marker(painter: QPainter, spot: QRectF, text: str, fill: str) -> None:
    paint_box(painter, spot, spot.height() / 2, fill)
    paint_text(painter, spot, text, "on_accent", spot.height() * 0.46, bold=True)
