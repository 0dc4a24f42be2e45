"""One player in the elimination dialog: his stack or only its order, who knocked him out, and his place."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from tournament_director.base.i18n import _
from tournament_director.wording import phrases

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

    def offer(self, players: int) -> None:
        """List the choices among so many players. A change in their number makes the order open again."""
        if self.count() == players + 1:
            return
        self.by_hand = False
        self.clear()
        self.addItem(_("Order…"))
        if players == 1:
            self.addItem(_("Not counted"))
        elif players > 1:
            between = map(str, range(2, players))
            self.addItems([_("1 · most chips"), *between, _("{last} · fewest chips").format(last=players)])

    def _note_choice(self) -> None:
        self.by_hand = self.value() is not None


def complete_order(fields: Sequence[OrderField]) -> None:
    """Give the last player the one position that the others have left."""
    open_fields = [field for field in fields if not field.by_hand]
    unused = set(range(1, len(fields) + 1)) - {field.value() for field in fields if field.by_hand}
    for field in open_fields:
        field.setCurrentIndex(min(unused) if len(unused) == 1 < len(fields) else 0)


class EliminatedRow(QFrame):
    def __init__(self, desk: Desk, entry: int, *, with_bounty: bool) -> None:
        super().__init__()
        self.entry, state = entry, desk.state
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
        self.remove = Button(_("Remove"), kind="quiet")
        self.remove.setAccessibleName(_("Remove {name}").format(name=name))
        who = column(ElidedLabel(name, "heading"), label(phrases.whereabouts(state.entries[entry]), "muted"), spacing=0)
        outcome_column = column(self.place, self.prize, spacing=0)
        self.winners = BountyWinnersField(desk, playing_only=True) if with_bounty else None
        top = row(4, who, self.order, self.chips, outcome_column, self.remove, grow=who)
        self.setLayout(column(top, *filter(None, [self.winners]), margin=8))

    @property
    def typed_fields(self) -> list[QWidget]:
        return [self.chips, self.winners.picker.box] if self.winners else [self.chips]
