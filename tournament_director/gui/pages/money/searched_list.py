"""A list of money under a name search. A name typed on the list goes to the search, so Enter meets that player."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTableView

from tournament_director.base.i18n import _, formats

from ...kit.lists import Column, Row, RowList
from ...kit.widgets import ENTER_KEYS, row


class _Search(QLineEdit):
    def __init__(self, rows: QTableView) -> None:
        super().__init__(placeholderText=_("Find a name"))
        self._rows = rows
        self.setAccessibleName(self.placeholderText())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self._rows.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        elif not (event.key() in ENTER_KEYS and event.isAutoRepeat()):
            super().keyPressEvent(event)


class SearchedList(RowList[Row]):
    """A list of money with a name search and a filter. `is_open` tells the rows that are not paid yet."""

    taken = Signal()  # by Enter alone: `activated` also comes from a double click, and on some desktops from a click

    def __init__(self, name: str, columns: Sequence[Column[Row]], is_open: Callable[[Row], object]) -> None:
        super().__init__(name, columns)
        self._is_open = is_open
        self.search, self.only_unpaid = _Search(self), QCheckBox()
        self.controls = row(self.search, self.only_unpaid, spacing=12, grow=self.search)
        self.only_unpaid.toggled.connect(self.clearSelection)

    def count_unpaid(self, rows: Sequence[Row]) -> None:
        count = formats.number(sum(1 for each in rows if self._is_open(each)))
        self.only_unpaid.setText(_("Only not paid yet ({count})").format(count=count))

    def show_found(self, rows: Sequence[Row], identity: Callable[[Row], object]) -> None:
        """Show the rows, keeping the choice on its row even if that changed: paying must not slide another under it."""
        former = self.chosen
        if self.only_unpaid.isChecked():
            rows = [each for each in rows if self._is_open(each) or (former and identity(each) == identity(former))]
        self.show_rows(rows)
        same = (index for index, each in enumerate(self.rows) if former and identity(each) == identity(former))
        if former and (index := next(same, None)) is not None:
            self.selectRow(index)

    def choose_unpaid(self) -> None:
        """Choose the first row that is not paid yet, or else the first row."""
        self.selectRow(next((index for index, each in enumerate(self.rows) if self._is_open(each)), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            self.search.setFocus()
            self.search.setText(event.text())
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.taken.emit()
