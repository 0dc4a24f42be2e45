"""A line for each player: his stack, the three offers, and what he agrees to. Enter goes down a column."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QLabel, QLineEdit, QRadioButton, QWidget

from tournament_director.base.i18n import _, pgettext
from tournament_director.gui.kit import theme
from tournament_director.gui.kit.fields import CountField, MoneyField
from tournament_director.gui.kit.widgets import (
    ENTER_KEYS,
    STRETCH,
    ElidedLabel,
    column,
    label,
    panel,
    row,
    scrolling,
    set_tip,
)
from tournament_director.reports.deal import METHODS
from tournament_director.tournament.planning.deal_offers import WAYS, Way

_FIELD, _OFFER, _CHANGE, _HEIGHT = 112, 118, 92, 30
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def _figure(text: str = "", kind: str = "") -> QLabel:
    result = label(text, kind)
    result.setAlignment(_RIGHT)
    result.setFont(theme.font())
    return result


def _across(name: QWidget, *cells: QWidget) -> QHBoxLayout:
    for cell, width in zip(cells, (_FIELD, _OFFER, _OFFER, _OFFER, _FIELD, _CHANGE), strict=True):
        cell.setFixedWidth(width)
    return row(name, *cells[:4], 8, *cells[4:], grow=name)


class DealLine:
    def __init__(self, name: str, currency: str) -> None:
        self.name, self.stack, self.agreed = ElidedLabel(name), CountField(), MoneyField(currency)
        self.offers, self.change = {way: _figure() for way in WAYS}, _figure(kind="warning")
        set_tip(self.name, name)
        self.stack.setAccessibleName(_("Stack of {name}").format(name=name))
        self.agreed.setAccessibleName(_("Amount for {name}").format(name=name))
        for box in (self.stack, self.agreed):
            box.setAlignment(_RIGHT)
            box.setFixedHeight(_HEIGHT)
        self.stack.editingFinished.connect(partial(_tidy, self.stack))


def _tidy(stack: CountField) -> None:
    """Write a typed stack out in full, since 250k and 180000 are hard to compare down a column."""
    if (chips := stack.value()) is not None:
        stack.set_value(chips)


class DealGrid(QWidget):
    stack_typed = Signal()
    amount_typed = Signal(int)  # an entry
    way_chosen = Signal()
    finished = Signal()  # Enter in the last field of a column

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[int, DealLine] = {}
        self.ways = {way: QRadioButton(_(METHODS[way])) for way in WAYS}
        self.chips, self.agreed, self.change = (_figure(kind="strong") for _total in range(3))
        self.totals = {way: _figure(kind="muted") for way in WAYS}
        group = QButtonGroup(self)
        for choice in self.ways.values():
            group.addButton(choice)
        self.ways["icm"].setChecked(True)
        group.buttonClicked.connect(self.way_chosen)
        titles = pgettext("column", "Chips"), pgettext("column", "Agreed"), pgettext("deal", "Change")
        chips, agreed, change = (_figure(title, "muted") for title in titles)
        for under_fields in (chips, agreed, self.chips, self.agreed):
            under_fields.setContentsMargins(0, 0, 10, 0)
        choices = (panel(row(STRETCH, choice, spacing=0)) for choice in self.ways.values())
        self._head = _across(label(_("Name"), "muted"), chips, *choices, agreed, change)
        self._foot = _across(label(_("Total"), "strong"), self.chips, *self.totals.values(), self.agreed, self.change)
        self._area = scrolling(QWidget())
        self._area.verticalScrollBar().rangeChanged.connect(self._line_up)
        self.setLayout(column(self._head, self._area, self._foot, spacing=4, grow=self._area))

    @property
    def way(self) -> Way:
        return next(way for way, choice in self.ways.items() if choice.isChecked())

    def show_players(self, names: Mapping[int, str], currency: str) -> None:
        self.lines = {entry: DealLine(name, currency) for entry, name in names.items()}
        rows = []
        for entry, line in self.lines.items():
            line.stack.textEdited.connect(self.stack_typed)
            line.agreed.textEdited.connect(lambda text, entry=entry: self.amount_typed.emit(entry))
            line.stack.installEventFilter(self)
            line.agreed.installEventFilter(self)
            rows.append(_across(line.name, line.stack, *line.offers.values(), line.agreed, line.change))
        content = panel(column(*rows, STRETCH, spacing=2))
        self._area.setWidget(content)
        content.setAutoFillBackground(False)
        content.show()

    def chain(self, before: QWidget, after: Sequence[QWidget]) -> None:
        """Set the tab order to follow the work: all the stacks, the choice of offer, then the amounts."""
        stacks, amounts = self._columns()
        for first, second in pairwise([before, *stacks, *self.ways.values(), *amounts, *after]):
            self.setTabOrder(first, second)

    def go_to(self, box: QLineEdit) -> None:
        box.setFocus()
        box.selectAll()
        self._area.ensureWidgetVisible(box, 0, _HEIGHT)

    def _columns(self) -> tuple[list[QLineEdit], list[QLineEdit]]:
        return [line.stack for line in self.lines.values()], [line.agreed for line in self.lines.values()]

    def _line_up(self) -> None:
        bar = self._area.verticalScrollBar()
        for layout in (self._head, self._foot):
            layout.setContentsMargins(0, 0, bar.sizeHint().width() if bar.maximum() else 0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        steps: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, ENTER_KEYS[0]: 1, ENTER_KEYS[1]: 1}
        if event.key() not in steps or not isinstance(watched, QLineEdit):
            return False
        boxes = next(boxes for boxes in self._columns() if watched in boxes)
        target = boxes.index(watched) + steps[event.key()]
        if 0 <= target < len(boxes):
            self.go_to(boxes[target])
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.finished.emit()
        return True
