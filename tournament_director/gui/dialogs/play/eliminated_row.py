"""One player in the elimination dialog: his stack or only its order, who knocked him out, and his place."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.prizes.winnings import has_goods
from tournament_director.views.bounties import whereabouts_and_head
from tournament_director.views.eliminating import Entered, OutRow

from ...kit.desk import Desk
from ...kit.fields import Choice, CountField
from ...kit.widgets import Button, ElidedLabel, column, label, row
from ..cash.knockouts import BountyWinnersField


class OrderField(Choice):
    """Where a stack comes among those that are out in one hand, from 1 for the largest. A digit chooses it."""

    def __init__(self) -> None:
        super().__init__()
        self.by_hand = False
        self.setFixedWidth(180)
        self.activated.connect(self._note_choice)

    def value(self) -> int | None:
        return self.currentIndex() if self.currentIndex() > 0 else None

    def offer(self, positions: Sequence[str]) -> None:
        """List the positions to choose from. A change in their number makes the order open again."""
        if self.count() != len(positions) + 1:
            self.by_hand = False
            self.clear()
            self.addItems([_("Order…"), *positions])

    def _note_choice(self) -> None:
        self.by_hand = self.value() is not None


class EliminatedRow(QFrame):
    def __init__(self, desk: Desk, entry: int) -> None:
        super().__init__()
        self.entry, state = entry, desk.state
        self.reported_winners: tuple[int, ...] = ()
        self.setProperty("kind", "card")
        name = state.name_of(entry)
        self.order, self.chips = OrderField(), CountField()
        self.order.setAccessibleName(_("Order of {name} by chips").format(name=name))
        self.chips.setPlaceholderText(_("or chips"))
        self.chips.setAccessibleName(_("Chips of {name}").format(name=name))
        self.chips.setFixedWidth(110)
        self.place, self.prize = label(kind="heading"), label(kind="good")
        for outcome in (self.place, self.prize):
            outcome.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            outcome.setMinimumWidth(130)
        self.prize.setWordWrap(has_goods(state))
        self.remove = Button(_("Remove"), kind="quiet")
        self.remove.setAccessibleName(_("Remove {name}").format(name=name))
        who = column(
            ElidedLabel(name, "heading"), label(whereabouts_and_head(state, state.entries[entry]), "muted"), spacing=0
        )
        outcome_column = column(self.place, self.prize, spacing=0)
        self.winners = BountyWinnersField(desk, playing_only=True) if state.names_knockouts else None
        top = row(4, who, self.order, self.chips, outcome_column, self.remove, grow=who)
        self.setLayout(column(top, *filter(None, [self.winners]), margin=8))

    @property
    def entered(self) -> Entered:
        order = self.order.value() if self.order.by_hand else None
        by = self.winners.chosen if self.winners else None
        return Entered(self.entry, self.chips.value(), order, by, self.reported_winners)

    def show_outcome(self, outcome: OutRow) -> None:
        self.order.setCurrentIndex(outcome.order or 0)
        self.place.setText(outcome.place)
        self.prize.setText(outcome.prize)
        self.prize.setVisible(bool(outcome.prize))
        if self.winners:
            self.winners.show_winners(outcome.by, outcome.wins)

    @property
    def typed_fields(self) -> list[QWidget]:
        return [self.chips, self.winners.picker.box] if self.winners else [self.chips]
