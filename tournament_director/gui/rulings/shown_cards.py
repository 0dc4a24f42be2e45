"""The cards of a logged showdown: the board, and under it each hand with its player."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _

from ..kit import theme
from ..kit.cards import ASPECT, paint_card

_HEIGHT, _CAPTION, _ROOM = 42, 20, 112
_STEP = _HEIGHT * ASPECT + 3
_ACROSS = 6  # hands in a line; the board takes the room of two


class ShownCards(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.groups: list[tuple[str, tuple[str, ...]]] = []
        self.setAccessibleName(_("Cards"))
        self.setFixedHeight(2 * (_HEIGHT + _CAPTION) + 10)

    def show_cards(self, groups: list[tuple[str, tuple[str, ...]]], in_words: str) -> None:
        self.groups = groups
        self.setFixedWidth(min(_ACROSS, len(groups) + 1) * _ROOM)
        self.setAccessibleDescription(in_words)
        self.setVisible(bool(groups))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(12))
            painter.setPen(theme.colour("muted"))
            place = 0
            for caption, cards in self.groups:
                x, y = place % _ACROSS * _ROOM, place // _ACROSS * (_HEIGHT + _CAPTION + 8)
                painter.drawText(x, y + 13, painter.fontMetrics().elidedText(caption, Qt.TextElideMode.ElideRight, 104))
                for index, card in enumerate(cards):
                    paint_card(painter, QRectF(x + 1 + index * _STEP, y + _CAPTION, _HEIGHT * ASPECT, _HEIGHT), card)
                place += 2 if len(cards) > 2 else 1
