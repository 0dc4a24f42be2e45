"""A settled showdown, drawn: each player's best five cards, the pots, and who has to show."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from tournament_director.base.i18n import _, formats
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
from tournament_director.poker.ranking import BestHand
from tournament_director.poker.showdown import Outcome, Showdown
from tournament_director.views.disputes import OpenPoint, shares_before_odd_chips
from tournament_director.wording import showdown as words
from tournament_director.wording.hands import Name, card_text, hand_name, rank_name
from tournament_director.wording.phrases import listed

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

    def show_hand(self, name: str, hole: str, hand: BestHand, kickers: Collection[int]) -> None:
        self.name.setText(name)
        set_tip(self.name, name)
        self.hole.setText(card_text(hole))
        self.cards.show_cards(hand.cards, kickers)
        self.hand.setText(hand_name(hand))
        ranks = listed([rank_name(hand.cards[position]) for position in sorted(kickers)])
        self.kicker.say(ranks and _("Deciding card: {rank}").format(rank=ranks))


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

    def show_outcome(self, showdown: Showdown, outcome: Outcome, name: Name, point: OpenPoint | None = None) -> None:
        """Show a settled showdown, without whatever depends on a point that is still open."""
        undivided = [pot for pot in outcome.pots if point == "odd_chips" and len(set(pot.shares.values())) > 1]
        self._show_hands(showdown, outcome, name, {seat for pot in undivided for seat in pot.shares})
        lines = _lines(self.pots, self._pot_list, _PotLine, len(outcome.pots))
        for index, (line, pot) in enumerate(zip(lines, outcome.pots, strict=True)):
            line.title.setText(words.pot_name(index, len(outcome.pots)))
            line.chips.setText(formats.number(pot.chips))
            notes = [words.rivals(pot, name), words.antes_in(index, showdown)]
            if pot in undivided:
                line.shares.setText(shares_before_odd_chips(pot, showdown.chip, name))
            else:
                line.shares.setText(words.shares(pot, name))
                notes.append(words.odd_chips(pot, outcome, name))
            line.notes.say(" ".join(filter(None, notes)))
        self.returned.say(" ".join(words.returned_lines(outcome.returned, name)))
        self.showing.say("" if point else words.showing(showdown, outcome, name))

    def _show_hands(self, showdown: Showdown, outcome: Outcome, name: Name, waiting: Collection[int]) -> None:
        contests = words.contests(outcome)
        kickers = defaultdict(set)
        for contest in contests:
            if contest.kicker is not None:
                for seat in contest.winners + contest.runners_up:
                    kickers[seat].add(contest.kicker)
        holes = {player.seat: player.cards or "" for player in showdown.players}
        ranked = sorted(outcome.hands, key=lambda seat: outcome.hands[seat].strength, reverse=True)
        for line, seat in zip(_lines(self.hands, self._hand_list, _HandLine, len(ranked)), ranked, strict=True):
            line.show_hand(name(seat), holes[seat], outcome.hands[seat], kickers[seat])
            wins = any(seat in contest.winners for contest in contests)
            chips = formats.number(sum(pot.shares.get(seat, 0) for pot in outcome.pots))
            gain = _("wins {chips}").format(chips=chips) if outcome.pots else _("best hand")
            gain = _("splits") if seat in waiting else gain
            line.won.setText(gain if wins else _("beaten"))
            set_kind(line.won, "strong" if wins else "muted")
            set_kind(line, "urgent" if wins else "card")


def _lines(kept: list[Line], layout: QBoxLayout, make: Callable[[], Line], count: int) -> list[Line]:
    while len(kept) < count:
        kept.append(make())
        layout.addWidget(kept[-1])
    for index, line in enumerate(kept):
        line.setVisible(index < count)
    return kept[:count]
