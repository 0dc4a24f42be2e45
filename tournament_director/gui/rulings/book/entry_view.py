"""What there is to know about a rule, beside the sentence that is read out."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from tournament_director.base.i18n import _
from tournament_director.wording.hands import card_text
from tournament_director.wording.rulebook import TOPICS, Entry

from ...kit.cards import ASPECT, paint_card
from ...kit.widgets import STRETCH, column, row
from ..paragraph import Paragraph

_CARD_HEIGHT, _GAP = 92, 8


class _Example(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: tuple[str, ...] = ()
        self.setFixedHeight(_CARD_HEIGHT + 2)

    def show_cards(self, cards: tuple[str, ...]) -> None:
        self.cards = cards
        self.setAccessibleName(_("Example: {cards}").format(cards=card_text(cards)))
        self.setVisible(bool(cards))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = _CARD_HEIGHT * ASPECT
        with QPainter(self) as painter:
            for index, card in enumerate(self.cards):
                paint_card(painter, QRectF(1 + index * (width + _GAP), 1, width, _CARD_HEIGHT), card)


class EntryView(QFrame):
    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self._topic, self._title = Paragraph("muted"), Paragraph("title")
        self.example, self._note = _Example(), Paragraph()
        self._words = Paragraph("muted")
        self._other_title, self._other = Paragraph("strong"), Paragraph("muted")
        head = column(self._topic, self._title, spacing=2)
        self.setProperty("kind", "card")
        self.setLayout(
            column(
                head,
                self.example,
                self._note,
                self._other_title,
                self._other,
                self._words,
                row(*buttons, STRETCH),
                margin=16,
                spacing=10,
            )
        )

    def show_entry(self, entry: Entry) -> None:
        self._show(f"{_(TOPICS[entry.topic])} · {entry.reading.source}", entry.title, entry.note)
        self.example.show_cards(entry.cards)
        self._words.say(entry.words and _("Also found by: {words}").format(words=entry.words))
        if entry.other:
            tda = entry.profile == "house"
            self._other_title.say(_("The TDA rules differ") if tda else _("The house rules differ"))
            self._other.say(entry.other.cited if entry.other.rule else entry.other.sentence)

    def show_nothing(self) -> None:
        advice = _("Try fewer or other words. Where no rule applies, the floor-man decides (house rule 15).")
        self._show("", _("No rule found"), advice)
        self.example.show_cards(())

    def _show(self, topic: str, title: str, note: str) -> None:
        for line, text in ((self._topic, topic), (self._title, title), (self._note, note)):
            line.say(text)
        for line in (self._other_title, self._other, self._words):
            line.hide()
