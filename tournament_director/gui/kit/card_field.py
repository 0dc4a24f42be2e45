"""A field for cards. They are typed or picked from a deck, and drawn as they come."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from tournament_director.base.i18n import _
from tournament_director.base.refusal import Refusal
from tournament_director.poker.cards import parse_cards
from tournament_director.wording.hands import card_text
from tournament_director.wording.phrases import explain

from . import shortcuts, theme
from .cards import paint_card, paint_outline
from .deck import Deck
from .widgets import set_tip

_HEIGHT, _CARD_HEIGHT, _STEP = 33, 27, 23
_RANK_ALONE = re.compile(r"[\s,]*(10|[1-9TJQKABD])\s*", re.IGNORECASE)


class TypedCards(NamedTuple):
    cards: tuple[str, ...]  # as far as they can be read
    unfinished: bool = False  # the last card still lacks its suit
    problem: str = ""


def read_cards(text: str) -> TypedCards:
    problem = ""
    for end in range(len(text), 0, -1):
        try:
            cards = parse_cards(text[:end])
            break
        except Refusal as refusal:
            problem = problem or explain(refusal)
    else:
        cards, end = (), 0
    return (
        TypedCards(cards, unfinished=True) if _RANK_ALONE.fullmatch(text[end:]) else TypedCards(cards, problem=problem)
    )


class CardField(QLineEdit):
    """A field for cards, read from `typed` on `textChanged`. The deck leaves out the cards that `used` gives."""

    def __init__(self, count: int = 2, name: str = "", used: Callable[[], Iterable[str]] = tuple) -> None:
        super().__init__()
        self.count, self.used = count, used
        self.setAccessibleName(name)
        self.setMaxLength(60)
        self.setFixedHeight(_HEIGHT)
        self.setMinimumWidth(count * (_STEP + 28) + 26)
        self.setTextMargins(0, 0, count * _STEP, 0)
        tip = _("Type cards as in As Kd or 10h: s spades, h hearts, d diamonds, c clubs. {keys} opens the deck.")
        set_tip(self, tip.format(keys=shortcuts.DECK.name))
        self.typed = TypedCards(())
        self.textChanged.connect(self._read)

    @property
    def cards(self) -> tuple[str, ...]:
        return self.typed.cards

    @property
    def complete(self) -> bool:
        return len(self.cards) == self.count and self.typed == TypedCards(self.cards)

    def set_cards(self, cards: Iterable[str]) -> None:
        self.setText(card_text(cards))

    def open_deck(self) -> None:
        self.setFocus()
        deck = Deck(self, self.count, self.cards, set(self.used()) - set(self.cards))
        deck.picked.connect(self.set_cards)
        deck.drop_down()

    def _read(self, text: str) -> None:
        self.typed = read_cards(text)
        self.update()

    def _place(self, position: int) -> QRectF:
        left = self.width() - 2 - (self.count - position) * _STEP
        return QRectF(left, (self.height() - _CARD_HEIGHT) / 2, _STEP - 3, _CARD_HEIGHT)

    def _on_cards(self, event: QMouseEvent) -> bool:
        return event.position().x() >= self._place(0).left()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for position, card in enumerate(self.cards[: self.count]):
                paint_card(painter, self._place(position), card)
            for position in range(len(self.cards), self.count):
                paint_outline(painter, self._place(position), "edge")
                if position == len(self.cards):
                    painter.setPen(theme.colour("muted"))
                    painter.drawText(self._place(position), Qt.AlignmentFlag.AlignCenter, "+")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.setCursor(Qt.CursorShape.PointingHandCursor if self._on_cards(event) else Qt.CursorShape.IBeamCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._on_cards(event):
            self.open_deck()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if shortcuts.DECK.matches(event):
            self.open_deck()
        else:
            super().keyPressEvent(event)
