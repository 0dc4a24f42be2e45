"""A settled showdown, drawn: each player's best five cards, the pots, and who has to show."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.kit.cards import CardRow
from tournament_director.gui.kit.widgets import (
    STRETCH,
    ElidedLabel,
    Paragraph,
    column,
    label,
    panel,
    row,
    scrolling,
    set_kind,
    set_tip,
)
from tournament_director.views.ruling_desk.pots import Breakdown, HandLine

Line = TypeVar("Line", bound=QWidget)


class _HandLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.hole = ElidedLabel(kind="strong"), label(kind="caption")
        self.name.setFixedWidth(132)
        self.cards = CardRow()
        self.hand, self.kicker = label(wrap=True), Paragraph("caption")
        self.won = label(kind="strong")
        self.won.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        who = column(STRETCH, self.name, self.hole, STRETCH, spacing=0)
        what = column(STRETCH, self.hand, self.kicker, STRETCH, spacing=0)
        self.setLayout(row(8, who, self.cards, what, self.won, 8, margin=2, grow=what))

    def show_hand(self, line: HandLine) -> None:
        self.name.setText(line.name)
        set_tip(self.name, line.name)
        self.hole.setText(line.hole)
        self.cards.show_cards(line.cards, line.kickers)
        self.hand.setText(line.title)
        self.kicker.say(line.deciding)
        self.won.setText(line.gain)
        set_kind(self.won, "strong" if line.wins else "muted")
        set_kind(self, "urgent" if line.wins else "card")


class _PotLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.chips = label(kind="caption"), label(kind="heading")
        self.title.setMinimumWidth(132)
        self.shares, self.notes = label(kind="strong", wrap=True), Paragraph("caption")
        paid = column(self.shares, self.notes, STRETCH, spacing=0)
        self.setLayout(row(8, column(self.title, self.chips, STRETCH, spacing=0), paid, 8, margin=3, grow=paid))


class ShowdownResult(QWidget):
    """The scrolling result of a showdown. Its lines are kept and filled again, since it follows every key."""

    def __init__(self) -> None:
        super().__init__()
        self.hands: list[_HandLine] = []
        self.pots: list[_PotLine] = []
        self._hand_list, self._pot_list = column(spacing=4), column(spacing=2)
        self.returned, self.showing = Paragraph(), Paragraph("muted")
        for note in (self.returned, self.showing):
            note.setContentsMargins(10, 0, 10, 0)
        self._content = panel(column(self._hand_list, self._pot_list, self.returned, self.showing, STRETCH))
        area = scrolling(self._content)
        area.setAccessibleName(_("Hands and pots"))
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(area))
        self.clear()

    def clear(self) -> None:
        for part in (*self.hands, *self.pots, self.returned, self.showing):
            part.hide()

    def show_breakdown(self, breakdown: Breakdown) -> None:
        hands, pots = breakdown.hands, breakdown.pots
        for hand_line, hand in zip(_lines(self.hands, self._hand_list, _HandLine, len(hands)), hands, strict=True):
            hand_line.show_hand(hand)
        for line, pot in zip(_lines(self.pots, self._pot_list, _PotLine, len(pots)), pots, strict=True):
            line.title.setText(pot.title)
            line.chips.setText(pot.chips)
            line.shares.setText(pot.shares)
            line.notes.say(pot.notes)
        self.returned.say(breakdown.returned)
        self.showing.say(breakdown.showing)


def _lines(kept: list[Line], layout: QBoxLayout, make: Callable[[], Line], count: int) -> list[Line]:
    while len(kept) < count:
        kept.append(make())
        layout.addWidget(kept[-1])
    for index, line in enumerate(kept):
        line.setVisible(index < count)
    return kept[:count]
