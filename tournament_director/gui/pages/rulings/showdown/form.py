"""Where a showdown is typed: the board, a row for each seat, and what is the same for all."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.gui.kit.card_field import CardField
from tournament_director.gui.kit.fields import Choice, CountField
from tournament_director.gui.kit.widgets import (
    ENTER_KEYS,
    STRETCH,
    Button,
    ElidedLabel,
    column,
    label,
    panel,
    row,
    scrolling,
    set_tip,
)
from tournament_director.gui.pages.rulings.context import RulingContext
from tournament_director.poker.rules import MOST_SEATS
from tournament_director.views.ruling_desk.showdown import ShowdownFacts, Stake, short_stacks

_FIRST_ROWS = 4
_BET, _CARDS, _ALL_IN = 104, 140, 44  # widths


def _caption(text: str, width: int) -> QLabel:
    caption = label(text, "caption")
    caption.setFixedWidth(width)
    return caption


class SeatRow(QWidget):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.name, self.button = ElidedLabel(), label(_("Button"), "warning")
        self.bet, self.cards, self.all_in = CountField(), CardField(2), QCheckBox()
        self._ticked = False  # by hand
        self.all_in.clicked.connect(self._tick)
        self.bet.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.bet.setFixedSize(_BET, self.cards.height())
        self.cards.setFixedWidth(_CARDS)
        self.all_in.setFixedWidth(_ALL_IN)
        number = _caption(str(seat), 16)
        self.setLayout(row(number, self.name, self.button, self.bet, self.cards, self.all_in, grow=self.name))

    def start_afresh(self, name: str) -> None:
        self.name.setText(name)
        set_tip(self.name, name)
        self.bet.setAccessibleName(_("Total bet of {name}").format(name=name))
        self.cards.setAccessibleName(_("Cards of {name}").format(name=name))
        self.all_in.setAccessibleName(_("{name} is all in").format(name=name))
        self.bet.clear()
        self.cards.clear()
        self._ticked = False

    def _tick(self, ticked: bool) -> None:
        self._ticked = ticked

    @property
    def stake(self) -> Stake:
        return Stake(self.seat, tuple(self.cards.cards), self.bet.value(), self._ticked)

    def follow_bets(self, *, short: bool) -> None:
        """Tick All in if the seat holds cards for less than the top bet, since it can then only be all in."""
        bet, live = self.bet.value(), bool(self.cards.cards)
        involved = live or bool(bet)  # a beaten all-in may have been mucked
        self.all_in.setChecked(short or (involved and self._ticked))
        self.all_in.setEnabled(involved and not short)
        set_tip(self.all_in, _("Still in with less than the top bet, so all in.") if short else "")
        self.cards.setPlaceholderText(_("folded") if bet else "")


class ShowdownForm(QWidget):
    """The form for a showdown. Enter goes to the next field, over a seat with no bet; Up and Down stay in a column."""

    changed = Signal()  # also when the keyboard moves on, which turns a half-typed amount into a wrong one

    def __init__(self, context: RulingContext) -> None:
        super().__init__()
        self._context = context
        self._filling = False
        self.board = CardField(5, _("Board"))
        self.board.setPlaceholderText("Ah Kd 10s 7c 2h")
        self.board.setFixedWidth(_BET + _CARDS + _ALL_IN + 16)
        self._all_rows = [SeatRow(seat) for seat in range(1, MOST_SEATS + 1)]
        self.rows: list[SeatRow] = []
        self.antes, self.chip, self.button, self.aggressor = CountField(), CountField(), Choice(), Choice()
        for choice in (self.button, self.aggressor):
            choice.setPlaceholderText(_("Not known"))
        self._button_chosen = False  # by hand
        self.button.activated.connect(self._keep_button)
        self.add = Button(_("Add a seat"), self._add_seat, "quiet")
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        heads = _caption(_("Total bet"), _BET), _caption(_("Cards"), _CARDS), _caption(_("All-in"), _ALL_IN)
        set_tip(heads[0], _("All that the player has put in during this hand, with blinds and without antes."))
        seats = column(row(STRETCH, *heads), *self._all_rows, row(self.add, STRETCH), STRETCH, spacing=3)
        self._area = scrolling(panel(seats))
        common = row()
        for caption, field, share in (
            (_("Antes in all"), self.antes, 2),
            (_("Smallest chip"), self.chip, 2),
            (_("Button"), self.button, 3),
            (_("Last to bet on the river"), self.aggressor, 3),
        ):
            field.setAccessibleName(caption)
            field.setMinimumWidth(70)
            common.addLayout(column(label(caption, "caption"), field, spacing=2), share)
        board = row(label(_("Board"), "strong"), STRETCH, self.board)
        self.setLayout(column(board, self._area, common, spacing=6, grow=self._area))

    def _connect(self) -> None:
        cards = [self.board, *(each.cards for each in self._all_rows)]
        for field in cards:
            field.used = lambda: [card for other in cards for card in other.cards]
        for typed in self._fields(self._all_rows):
            typed.textChanged.connect(self._announce)
            typed.installEventFilter(self)
        for choice in (self.button, self.aggressor):
            choice.currentIndexChanged.connect(self._announce)
        ticks = [each.all_in for each in self._all_rows]
        for tick in ticks:
            tick.clicked.connect(self._announce)
        # The ticks come last: they are seldom needed, and would cost a key in every row.
        *hand, antes, chip = self._fields(self._all_rows)
        for first, second in pairwise([*hand, self.add, antes, chip, self.button, self.aggressor, *ticks]):
            self.setTabOrder(first, second)

    def _fields(self, rows: list[SeatRow]) -> list[QLineEdit]:
        return [self.board, *(field for each in rows for field in (each.bet, each.cards)), self.antes, self.chip]

    @property
    def fields(self) -> list[QLineEdit]:
        return self._fields(self.rows)

    @property
    def facts(self) -> ShowdownFacts:
        return ShowdownFacts(
            board=tuple(self.board.cards),
            stakes=tuple(each.stake for each in self.rows),
            antes=self.antes.value() or 0,
            chip=self.chip.value() or 0,
            button=self.button.currentData(),
            aggressor=(self.aggressor.currentData() or 0) if self.aggressor.currentIndex() >= 0 else None,
        )

    def start_afresh(self) -> None:
        context, table = self._context, self._context.table
        self._filling = True
        self.board.clear()
        for each in self._all_rows:
            each.start_afresh(context.name(each.seat))
        self.button.clear()
        self.aggressor.clear()
        self.aggressor.addItem(_("Nobody"), None)
        self.rows = []
        # A dead button lies on an empty seat.
        for seat in range(1, (table.size if table else _FIRST_ROWS) + 1):
            self._offer_seat(seat, taken=not table or seat in context.names)
        self._button_chosen = False
        self.follow_button()
        self.antes.set_value(context.asked.antes)
        self.chip.set_value(context.chip)
        self._filling = False
        self._announce()

    def follow_button(self) -> None:
        """Show the button while the desk knows it, unless the floor-man has said where it is."""
        if not self._button_chosen:
            self.button.setCurrentIndex(self.button.findData(self._context.hand.button) if self._context.hand else -1)

    def _keep_button(self) -> None:
        self._button_chosen = True

    def choose_button(self, seat: int) -> None:
        self._keep_button()
        self.button.setCurrentIndex(self.button.findData(seat))

    def choose_aggressor(self, seat: int) -> None:
        """Choose the last to bet on the river, or with 0 nobody."""
        self.aggressor.setCurrentIndex(self.aggressor.findData(seat) if seat else 0)

    def _offer_seat(self, seat: int, *, taken: bool = True) -> None:
        name = self._context.name(seat)
        self.button.addItem(name, seat)
        if taken:
            self.aggressor.addItem(name, seat)
            self.rows.append(self._all_rows[seat - 1])

    @property
    def _can_add(self) -> bool:
        return self._context.table is None and len(self.rows) < MOST_SEATS

    def _add_seat(self) -> None:
        self._offer_seat(len(self.rows) + 1)
        self._announce()
        self.rows[-1].bet.setFocus()

    def _announce(self) -> None:
        if self._filling:
            return
        short = short_stacks([each.stake for each in self.rows])
        for each in self._all_rows:
            each.setVisible(each in self.rows)
            each.button.setVisible(each.seat == self.button.currentData())
            each.follow_bets(short=each.seat in short)
        self.add.setVisible(self._can_add)
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QLineEdit) or event.type() not in (QEvent.Type.FocusIn, QEvent.Type.KeyPress):
            return False
        if not isinstance(event, QKeyEvent):
            self._tidy_amounts(watched)
            self._announce()
            return False
        plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if plain and event.key() in (*ENTER_KEYS, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move_on(watched, event.key())
            return True
        return False

    def _tidy_amounts(self, typing: QLineEdit) -> None:
        """Write out the amounts that are not being typed: `2k` becomes 2,000, which shows how it was read."""
        for field in self.fields:
            if isinstance(field, CountField) and field is not typing and (value := field.value()) is not None:
                field.set_value(value)

    def _move_on(self, field: QLineEdit, key: int) -> None:
        fields = self.fields
        index = fields.index(field)
        if key in ENTER_KEYS:
            if self._can_add and field is self.rows[-1].cards and self.rows[-1].bet.text() + field.text():
                self._add_seat()
                return
            idle = any(field is each.bet and not field.text() + each.cards.text() for each in self.rows)
            step = 2 if idle else 1
        else:
            step = -2 if key == Qt.Key.Key_Up else 2 if index else 1
        target = fields[max(0, min(index + step, len(fields) - 1))]
        target.setFocus(Qt.FocusReason.TabFocusReason)
        self._area.ensureWidgetVisible(target)
