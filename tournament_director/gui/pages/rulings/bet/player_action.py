"""What the player in question pushed or said, with drawn chips to tap."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFrame, QLineEdit, QRadioButton, QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.kit import theme
from tournament_director.gui.kit.dialogs import form
from tournament_director.gui.kit.widgets import STRETCH, Button, column, label, row
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.betting import Bet
from tournament_director.views.ruling_desk.bet import Chip, chip_rack, taken_as_in_front, with_in_front

from .parsing import read_amount, read_chips
from .seat_choice import SeatChoice

_SHOWN, _SIZE = 6, 44
_INLAY, _INK = "#fbfbf8", "#14181b"


class _Chip(Button):
    def __init__(self) -> None:
        super().__init__("")
        self.value, self._colour = 0, QColor()
        self.setFixedSize(_SIZE, _SIZE)

    def show_chip(self, chip: Chip) -> None:
        self.value, self._colour = chip.value, QColor(chip.colour)
        self.setText(chip.face)
        self.setAccessibleName(chip.action)
        self.setToolTip(chip.action)

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = QPointF(self.width() / 2, self.height() / 2), _SIZE / 2 - (4 if self.isDown() else 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("accent_text"), 3) if self.hasFocus() else QPen(theme.colour("edge"), 1))
            painter.setBrush(self._colour)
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

    def start_at(self, smallest: int, chip_set: tuple[int, ...]) -> None:
        rack = chip_rack(chip_set, smallest, _SHOWN)
        for button, chip in zip(self._chips, rack, strict=False):
            button.show_chip(chip)
        for index, button in enumerate(self._chips):
            button.setVisible(index < len(rack))

    def _tap(self) -> None:
        if isinstance(chip := self.sender(), _Chip):
            self.tapped.emit(chip.value)


_SAID = (None, "call", "raise")


class PlayerActionForm(QFrame):
    changed = Signal()

    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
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
        self.in_front.setPlaceholderText(taken_as_in_front(bet, blind))
        in_front = read_amount(self.in_front.text()) if self.in_front.text().strip() else blind
        return replace(
            with_in_front(bet, in_front),
            chips=read_chips(self.pushed.text(), self._context.chip_set),
            say=_SAID[max(0, self._said.checkedId())],
            amount=read_amount(self.amount.text()),
            last_chips=self.last_chips.isChecked(),
        )

    def _push(self, value: int) -> None:
        before = self.pushed.text().rstrip()
        self.pushed.setText(f"{before} {value}".lstrip())
        self.pushed.setFocus()
