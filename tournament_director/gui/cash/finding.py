"""A list of money under a name search. A name typed on the list goes to the search, so Enter meets that player."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTableView

from tournament_director.i18n import _, formats

from ..kit.lists import Column, Row, RowList
from ..kit.widgets import ENTER_KEYS, row

_DOUBLED_MS = 400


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
    """`is_open` tells the rows that are not paid yet."""

    def __init__(self, name: str, columns: Sequence[Column[Row]], is_open: Callable[[Row], object]) -> None:
        super().__init__(name, columns)
        self._is_open = is_open
        self._entered_at = 0
        self.search, self.only_unpaid = _Search(self), QCheckBox()
        self.controls = row(self.search, self.only_unpaid, spacing=12, grow=self.search)

    def count_unpaid(self, rows: Sequence[Row]) -> None:
        count = formats.number(sum(1 for each in rows if self._is_open(each)))
        self.only_unpaid.setText(_("Only not paid yet ({count})").format(count=count))

    def show_found(self, rows: Sequence[Row], identity: Callable[[Row], object]) -> None:
        """The choice stays with its row, whatever has changed in it."""
        former = self.chosen
        self.show_rows([each for each in rows if self._is_open(each)] if self.only_unpaid.isChecked() else rows)
        same = (index for index, each in enumerate(self.rows) if former and identity(each) == identity(former))
        if former and (index := next(same, None)) is not None:
            self.selectRow(index)

    def choose_unpaid(self, start: int = 0) -> None:
        """The first from `start` on, and then from the top. With none left, the row at `start`."""
        order = (*range(start, len(self.rows)), *range(min(start, len(self.rows))))
        self.selectRow(next((index for index in order if self._is_open(self.rows[index])), start))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            self.search.setFocus()
            self.search.setText(event.text())
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        elif event.key() not in ENTER_KEYS or self._is_meant(event):
            super().keyPressEvent(event)

    def _is_meant(self, enter: QKeyEvent) -> bool:
        """Enter pays and moves on, so a doubled one would pay the next player too."""
        since, self._entered_at = enter.timestamp() - self._entered_at, enter.timestamp()
        return not (enter.isAutoRepeat() or 0 < since < _DOUBLED_MS)
