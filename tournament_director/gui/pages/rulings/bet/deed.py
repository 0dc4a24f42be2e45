"""What the player in question pushed or said."""

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFrame, QLineEdit, QRadioButton

from tournament_director.base.i18n import _, formats
from tournament_director.gui.kit.dialogs import form
from tournament_director.gui.kit.widgets import STRETCH, column, label, row
from tournament_director.poker.betting import Bet

from ..bench import Bench
from .rack import Rack
from .seat_choice import SeatChoice
from .typed import read_amount, read_chips

_SAID = (None, "call", "raise")


class Deed(QFrame):
    changed = Signal()

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self.player, self.in_front = SeatChoice(bench), QLineEdit()
        self.pushed = QLineEdit(placeholderText=_("Each chip: 1000 500, or 3x100"), clearButtonEnabled=True)
        self.rack, self._said = Rack(), QButtonGroup(self)
        for index, word in enumerate((_("Nothing"), _("“Call”"), _("“Raise”"))):
            self._said.addButton(QRadioButton(word), index)
            self._said.button(index).setMinimumHeight(32)  # level with its caption
        self.amount = QLineEdit(placeholderText=_("The total"))
        self.amount.setAccessibleName(_("Amount said"))
        self.player.setAccessibleName(_("Player"))
        self.last_chips = QCheckBox(_("No chips left behind"))
        fields = form(
            (_("Already in front"), self.in_front),
            (_("Pushed"), self.pushed),
            ("", self.rack),
            (_("Said"), row(*self._said.buttons(), STRETCH, spacing=16)),
            (_("Amount said"), row(self.amount, self.last_chips, spacing=12, grow=self.amount)),
        )
        self.setProperty("kind", "card")
        head = row(label(_("What the player did"), "heading"), self.player, spacing=14, grow=self.player)
        self.setLayout(column(head, fields, STRETCH, margin=13))
        for box in (self.in_front, self.pushed, self.amount):
            box.textChanged.connect(self.changed)
        for signal in (self.player.chosen, self._said.buttonClicked, self.last_chips.toggled):
            signal.connect(self.changed)
        self.rack.tapped.connect(self._push)

    def start_afresh(self) -> None:
        self.player.start_afresh()
        self._said.button(0).setChecked(True)
        self.last_chips.setChecked(False)
        for box in (self.in_front, self.pushed, self.amount):
            box.clear()

    def added_to(self, bet: Bet) -> Bet:
        """Return `bet`, which holds the street so far, with what the player pushed and said added."""
        blind = self._bench.posted(bet.seat, bet.big_blind) if bet.street == "preflop" and not bet.already_in else 0
        self.in_front.setPlaceholderText(_taken_as_in_front(bet, blind))
        in_front = read_amount(self.in_front.text()) if self.in_front.text().strip() else blind or None
        return replace(
            bet,
            in_front=None if in_front is None else (in_front,) if in_front else (),
            chips=read_chips(self.pushed.text()),
            say=_SAID[max(0, self._said.checkedId())],
            amount=read_amount(self.amount.text()),
            last_chips=self.last_chips.isChecked(),
        )

    def _push(self, value: int) -> None:
        before = self.pushed.text().rstrip()
        self.pushed.setText(f"{before} {value}".lstrip())
        self.pushed.setFocus()


def _taken_as_in_front(bet: Bet, blind: int) -> str:
    if bet.already_in:
        return _("{amount}, from the bets so far").format(amount=formats.number(bet.already_in))
    if blind:
        return _("{amount}, the blind; type 0 if not").format(amount=formats.number(blind))
    return _("A blind, if the player posted one") if bet.street == "preflop" else _("Nothing")
