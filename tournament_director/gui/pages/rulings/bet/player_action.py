"""What the player in question pushed or said, with drawn chips to tap."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFrame, QLineEdit, QRadioButton, QWidget

from tournament_director.base.i18n import _, formats
from tournament_director.gui.kit import theme
from tournament_director.gui.kit.dialogs import form
from tournament_director.gui.kit.widgets import STRETCH, Button, column, label, row
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.betting import Bet
from tournament_director.tournament.model.structure import USUAL_CHIPS
from tournament_director.views.disputes import may_have_a_blind

from .parsing import read_amount, read_chips
from .seat_choice import SeatChoice

_SHOWN, _SIZE = 6, 44
_CLAY = ("#6f7b84", "#c62828", "#23794a", "#22272b", "#6b3fa0", "#b8860b", "#c4561a", "#1f62b0", "#b03a7a", "#14757d")
_INLAY, _INK = "#fbfbf8", "#14181b"


class _Chip(Button):
    def __init__(self) -> None:
        super().__init__("")
        self.value = USUAL_CHIPS[0]
        self.setFixedSize(_SIZE, _SIZE)

    def set_value(self, value: int) -> None:
        self.value = value
        self.setText(f"{value // 10**6}M" if value >= 10**6 else f"{value // 1000}k" if value >= 1000 else str(value))
        self.setAccessibleName(_("Push a chip of {amount}").format(amount=formats.number(value)))
        self.setToolTip(self.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = QPointF(self.width() / 2, self.height() / 2), _SIZE / 2 - (4 if self.isDown() else 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent_text"), 3) if self.hasFocus() else QPen(theme.colour("edge"), 1))
            painter.setBrush(QColor(_CLAY[USUAL_CHIPS.index(self.value) % len(_CLAY)]))
            painter.drawEllipse(centre, radius, radius)
            painter.setPen(QPen(QColor(_INLAY), 4, c=Qt.PenCapStyle.FlatCap))
            rim = radius - 3
            for angle in range(0, 360, 60):
                painter.drawArc(QRectF(centre.x() - rim, centre.y() - rim, 2 * rim, 2 * rim), angle * 16, 20 * 16)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_INLAY))
            painter.drawEllipse(centre, radius - 6, radius - 6)
            painter.setPen(QColor(_INK))
            painter.setFont(theme.font(13 if len(self.text()) < 4 else 10, bold=True))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())


class ChipRack(QWidget):
    tapped = Signal(int)  # the value of a chip

    def __init__(self) -> None:
        super().__init__()
        self._chips = [_Chip() for _each in range(_SHOWN)]
        for chip in self._chips:
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keyboard types chips, and Tab would take six stops
            chip.clicked.connect(self._tap)
        self.setLayout(row(*self._chips, STRETCH, spacing=4))

    def start_at(self, smallest: int) -> None:
        first = min(sum(value <= max(1, smallest) for value in USUAL_CHIPS) - 1, len(USUAL_CHIPS) - _SHOWN)
        for chip, value in zip(self._chips, USUAL_CHIPS[first:], strict=False):
            chip.set_value(value)

    def _tap(self) -> None:
        if isinstance(chip := self.sender(), _Chip):
            self.tapped.emit(chip.value)


_SAID = (None, "call", "raise")


class PlayerActionForm(QFrame):
    changed = Signal()

    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self.player, self.in_front = SeatChoice(context), QLineEdit()
        self.pushed = QLineEdit(placeholderText=_("Each chip: 1000 500, or 3x100"), clearButtonEnabled=True)
        self.rack, self._said = ChipRack(), QButtonGroup(self)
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

    @property
    def is_blank(self) -> bool:
        return not (self.pushed.text().strip() or self.amount.text().strip() or self._said.checkedId() > 0)

    def added_to(self, bet: Bet, blind: int | None) -> Bet:
        """Add what the player pushed and said to the street so far. `blind` is what he posted, if that is known."""
        blind = blind if may_have_a_blind(bet) else None
        self.in_front.setPlaceholderText(_taken_as_in_front(bet, blind))
        in_front = read_amount(self.in_front.text()) if self.in_front.text().strip() else blind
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


def _taken_as_in_front(bet: Bet, blind: int | None) -> str:
    if bet.already_in:
        return _("{amount}, from the bets so far").format(amount=formats.number(bet.already_in))
    if blind:
        return _("{amount}, the blind; type 0 if not").format(amount=formats.number(blind))
    return _("A blind, if the player posted one") if bet.street == "preflop" and blind is None else _("Nothing")
