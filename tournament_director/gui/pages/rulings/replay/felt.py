"""The drawn table of a replayed hand: names, stacks, bets, the pot and the board."""

import math
from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats, pgettext
from tournament_director.gui.kit.cards import ASPECT, paint_card
from tournament_director.gui.kit.felt.geometry import CARD_HEIGHT, CARD_WIDTH, TableGeometry
from tournament_director.gui.kit.felt.painting import paint_box
from tournament_director.gui.kit.theme import colour, font
from tournament_director.gui.kit.widgets import ElidedLabel
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.hand import Hand
from tournament_director.poker.rules import MOST_SEATS
from tournament_director.wording.bets import STREETS

_SEAT_WIDTH, _SEAT_HEIGHT, _CARD_HEIGHT = 128, 42, 42
_ROOMY, _SMALL_CARD_HEIGHT = 300, 30
_BOARD_CARDS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


def fitted_name(name: str, metrics: QFontMetrics, room: int) -> str:
    """Fit a name into `room`: whole, or else with an initial for the first name, and cut only after that."""
    if metrics.horizontalAdvance(name) <= room:
        return name
    first, _space, rest = name.partition(" ")
    short = f"{first[0]}. {rest}" if len(rest) > 2 else name
    return metrics.elidedText(short, Qt.TextElideMode.ElideRight, room)


class NameLabel(ElidedLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), fitted_name(self.text(), self.fontMetrics(), self.width()))


def _box(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _write(painter: QPainter, box: QRectF, text: str, ink: str, pixels: int, *, bold: bool = False) -> None:
    painter.setFont(font(pixels, bold=bold))
    painter.setPen(colour(ink))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, fitted)


class ReplayTable(QWidget):
    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
        self._hand: Hand | None = None
        self._board: Sequence[str] = ()
        self._uncounted: Collection[int] = ()
        self.setMinimumSize(450, 250)
        self.setAccessibleName(_("The table of this hand"))

    def show_hand(self, hand: Hand | None, board: Sequence[str] = (), uncounted: Collection[int] = ()) -> None:
        self._hand, self._board, self._uncounted = hand, board, uncounted
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            felt = QRectF(self.rect()).adjusted(_SEAT_WIDTH / 2, 30, -_SEAT_WIDTH / 2, -30)
            paint_box(painter, felt, felt.height() / 2, "felt", QPen(colour("rail"), 7))
            if hand := self._hand:
                self._paint_middle(painter, hand, felt.center())
                for seat, (x, y) in self._spots().items():
                    reach = QPointF(x * (felt.width() / 2 - 3), y * (felt.height() / 2 + 1))
                    box = _box(felt.center() + reach, _SEAT_WIDTH, _SEAT_HEIGHT)
                    self._paint_seat(painter, hand, seat, box)
                    if hand.bets.get(seat):
                        self._paint_bet(painter, hand.bets[seat], box, x, y)

    def _spots(self) -> dict[int, tuple[float, float]]:
        """Return each seat's position from -1 to 1, arranged as on the Floor page."""
        size = self._context.table.size if self._context.table else MOST_SEATS
        shape = TableGeometry(QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT), size)
        offsets = {seat: shape.seat(seat).center() - shape.felt.center() for seat in range(1, size + 1)}
        across = max(abs(each.x()) for each in offsets.values())
        down = max(1, *(abs(each.y()) for each in offsets.values()))
        return {seat: (each.x() / across, each.y() / down) for seat, each in offsets.items()}

    def _paint_middle(self, painter: QPainter, hand: Hand, centre: QPointF) -> None:
        street, chips, height = _(STREETS[hand.street]), formats.number(hand.pot), _CARD_HEIGHT
        if self.height() < _ROOMY:  # the bets would cover the middle
            height = _SMALL_CARD_HEIGHT
            _write(painter, QRectF(0, 0, 76, 16), street, "muted", 12)
            _write(painter, QRectF(0, self.height() - 32, 76, 14), _("Pot"), "muted", 12)
            _write(painter, QRectF(0, self.height() - 18, 76, 18), chips, "text", 14, bold=True)
        else:
            _write(painter, _box(centre - QPointF(0, 37), 170, 18), street, "on_felt", 13)
            pot = _("Pot {chips}").format(chips=chips)
            _write(painter, _box(centre + QPointF(0, 37), 190, 22), pot, "dealer", 17, bold=True)
        width = height * ASPECT
        for place in range(5):
            box = _box(centre + QPointF((place - 2) * (width + 3), -2), width, height)
            dealt = place < _BOARD_CARDS[hand.street]
            if dealt and place < len(self._board):
                paint_card(painter, box, self._board[place])
                continue
            painter.setOpacity(1 if dealt else 0.3)
            paint_box(painter, box, 4, None, QPen(colour("on_felt"), 1))
            _write(painter, box, "?" if dealt else "", "on_felt", 16)
            painter.setOpacity(1)

    def _paint_seat(self, painter: QPainter, hand: Hand, seat: int, box: QRectF) -> None:
        if seat not in hand.deal.stacks:
            box = _box(box.center(), 44, 26)
            paint_box(painter, box, 13, "panel", QPen(colour("edge"), 1, Qt.PenStyle.DashLine))
            _write(painter, box, str(seat), "muted", 12)
        else:
            acts, live = seat == hand.turn, seat in hand.live
            fill = "accent_soft" if acts else "control" if live else "panel"
            paint_box(painter, box, 10, fill, QPen(colour("accent"), 3) if acts else QPen(colour("edge"), 1))
            line = box.adjusted(6, 3, -6, -20)
            _write(painter, line, self._caption(seat, line.width()), "text" if live else "muted", 13, bold=live)
            _write(painter, line.translated(0, 17), self._standing(hand, seat), "text" if acts else "muted", 12)
        deal = hand.deal
        marks = (deal.button, "D", "dealer"), (deal.small_seat, "SB", "small_blind"), (deal.big_seat, "BB", "accent")
        for place, (text, fill) in enumerate((text, fill) for where, text, fill in marks if where == seat):
            spot = _box(box.topRight() + QPointF(-8 - 21 * place, 0), 20, 15)
            paint_box(painter, spot, 7, fill, QPen(colour("edge"), 1))
            _write(painter, spot, text, "on_accent", 10, bold=True)

    def _caption(self, seat: int, room: float) -> str:
        if seat not in self._context.names:
            return self._context.name(seat)
        metrics, number = QFontMetrics(font(13, bold=True)), f"{seat} "
        return number + fitted_name(self._context.names[seat], metrics, int(room) - metrics.horizontalAdvance(number))

    def _standing(self, hand: Hand, seat: int) -> str:
        if seat in hand.folded:
            return pgettext("replay", "folded")
        if not hand.stack(seat):
            return pgettext("replay", "all in")
        stack = "" if seat in self._uncounted else formats.number(hand.stack(seat))
        return " · ".join(filter(None, (stack, _("to act") if seat == hand.turn else ""))) or "–"

    def _paint_bet(self, painter: QPainter, chips: int, seat: QRectF, x: float, y: float) -> None:
        text = formats.number(chips)
        painter.setFont(font(13, bold=True))
        width = painter.fontMetrics().horizontalAdvance(text) + 16
        if abs(y) > 0.99:
            inwards = QPointF(-x * 40, -y * (_SEAT_HEIGHT / 2 + 18))
        else:
            inwards = QPointF(-math.copysign((_SEAT_WIDTH + width) / 2 + 6, x), -y * 24)
        box = _box(seat.center() + inwards, width, 20)
        paint_box(painter, box, 10, "dealer")
        _write(painter, box, text, "on_accent", 13, bold=True)
