"""The 52 cards laid out below a field, to pick from by mouse or by arrow keys."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from tournament_director.base.i18n import _
from tournament_director.poker.cards import RANKS
from tournament_director.wording.hands import card_name

from . import shortcuts, theme
from .cards import paint_card, paint_outline
from .widgets import ENTER_KEYS

_RANKS, _SUITS = RANKS[::-1], "shdc"
_CARDS = [rank + suit for suit in _SUITS for rank in _RANKS]
_ACROSS, _DOWN, _MARGIN, _FOOT = 40, 54, 10, 22
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -13, Qt.Key.Key_Down: 13}


class Deck(QWidget):
    """A pop-up deck to pick cards from, which closes once `count` are held. Cards that are `out` leave a gap."""

    picked = Signal(list)  # all the cards now held

    def __init__(self, field: QWidget, count: int, held: Sequence[str], out: Collection[str]) -> None:
        super().__init__(field, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setFixedSize(len(_RANKS) * _ACROSS + 2 * _MARGIN, len(_SUITS) * _DOWN + 2 * _MARGIN + _FOOT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._field, self._count, self._out = field, count, out
        self._held = list(dict.fromkeys(held))[:count]
        self._point_at(_CARDS[-1])
        self._step(1)

    def drop_down(self) -> None:
        screen, corner = self._field.screen().availableGeometry(), self._field.mapToGlobal(QPoint())
        below = corner.y() + self._field.height() + 2
        top = below if below + self.height() <= screen.bottom() else corner.y() - self.height() - 2
        self.move(max(screen.left(), min(corner.x(), screen.right() - self.width())), top)
        self.show()

    def place(self, card: str) -> QRectF:
        left, top = _MARGIN + _RANKS.index(card[0]) * _ACROSS, _MARGIN + _SUITS.index(card[1]) * _DOWN
        return QRectF(left, top, _ACROSS, _DOWN).adjusted(3, 3, -3, -3)

    def _point_at(self, card: str) -> None:
        self._current = card
        self.setAccessibleName(card_name(card))
        self.update()

    def _step(self, step: int) -> None:
        start = _CARDS.index(self._current)
        ahead = (_CARDS[(start + step * times) % len(_CARDS)] for times in range(1, len(_CARDS)))
        self._point_at(next((card for card in ahead if card not in self._out), self._current))

    def _pick(self, card: str) -> None:
        self._point_at(card)
        if card in self._held:
            self._held.remove(card)
        else:
            self._held = [*self._held[: self._count - 1], card]
        self.picked.emit(self._held)
        if len(self._held) == self._count:
            self.close()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        card = next((card for card in _CARDS if self.place(card).contains(event.position())), None)
        if card is None:
            super().mousePressEvent(event)
        elif card not in self._out:
            self._pick(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._pick(self._current)
        elif event.key() == Qt.Key.Key_Escape or shortcuts.DECK.matches(event):
            self.close()
        elif event.text().isalnum() or event.key() == Qt.Key.Key_Backspace:
            # Whoever starts to type wants the field, and must not lose the key.
            self.close()
            QApplication.sendEvent(self._field, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.colour("edge"))
            painter.setBrush(theme.colour("raised"))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            for card in _CARDS:
                self._paint_place(painter, card)
            painter.setPen(theme.colour("muted"))
            painter.setFont(theme.font(12))
            text = _("{held} of {count} picked. Pick a card again to put it back.")
            foot = QRectF(0, self.height() - _MARGIN - _FOOT, self.width(), _FOOT + _MARGIN / 2)
            painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, text.format(held=len(self._held), count=self._count))

    def _paint_place(self, painter: QPainter, card: str) -> None:
        box = self.place(card)
        if card in self._out:
            paint_outline(painter, box, "edge")
        elif card in self._held:
            painter.fillRect(box, theme.colour("accent"))
            paint_card(painter, box.adjusted(4, 6, -4, -6), card)
        else:
            paint_card(painter, box, card)
        if card == self._current:
            paint_outline(painter, box.adjusted(-2, -2, 2, 2), "accent_text", 2)
