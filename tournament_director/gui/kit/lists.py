"""Read-only lists of any length: a cell is worded only when it is on screen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from tournament_director.base.i18n import current_region

from . import theme
from .widgets import ENTER_KEYS, as_tip

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
ROW_HEIGHT = 32
_NAME_WIDTH = 160  # the least that a column which shares the space left needs
_Role = Qt.ItemDataRole
_ROLES = {_Role.DisplayRole, _Role.ToolTipRole, _Role.ForegroundRole, _Role.FontRole, _Role.TextAlignmentRole}


@dataclass(frozen=True)
class Column(Generic[Row]):
    title: str
    text: Callable[[Row], str]
    width: int | None = None  # None: shares the space left
    right: bool = False
    colour: Callable[[Row], str | None] | None = None  # a name from the theme


def time_width(width: int) -> int:
    """Widen a column for times of day, if they end in AM or PM."""
    return width + 26 if current_region().hours == 12 else width


class _Model(QAbstractTableModel, Generic[Row]):
    def __init__(self, columns: Sequence[Column[Row]], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[Row] = ()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        column, row = self.columns[index.column()], self.rows[index.row()]
        if role == _Role.DisplayRole:
            return column.text(row)
        if role == _Role.ToolTipRole and column.width is None:
            return as_tip(column.text(row))
        if role == _Role.ForegroundRole and column.colour and (name := column.colour(row)):
            return theme.colour(name)
        if role == _Role.FontRole and column.right:
            return theme.font()
        return _alignment(column) if role == _Role.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == _Role.DisplayRole:
            return self.columns[section].title
        return _alignment(self.columns[section]) if role == _Role.TextAlignmentRole else None


def _alignment(column: Column[Row]) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignVCenter | (Qt.AlignmentFlag.AlignRight if column.right else Qt.AlignmentFlag.AlignLeft)


def style_table(view: QTableView, name: str) -> None:
    view.setAccessibleName(name)
    view.setShowGrid(False)
    view.setWordWrap(False)
    view.setTabKeyNavigation(False)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
    view.horizontalHeader().setHighlightSections(False)
    view.horizontalHeader().setSectionsClickable(False)


class RowList(QTableView, Generic[Row]):
    def __init__(self, name: str, columns: Sequence[Column[Row]], *, header: bool = True) -> None:
        super().__init__()
        self._model = _Model(columns, self)
        self._optional: Mapping[int, bool] = {}
        self.setModel(self._model)
        style_table(self, name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.horizontalHeader().setVisible(header)
        for index, column in enumerate(columns):
            mode = QHeaderView.ResizeMode.Stretch if column.width is None else QHeaderView.ResizeMode.Fixed
            self.horizontalHeader().setSectionResizeMode(index, mode)
            if column.width:
                self.setColumnWidth(index, column.width)

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def chosen(self) -> Row | None:
        selected = self.selectionModel().selectedRows()
        return self.rows[selected[0].row()] if selected else None

    def fit_columns(self, optional: Mapping[int, bool]) -> None:
        """Show these columns only if they are wanted and leave room for the others. The last is given up first."""
        self._optional = optional
        widths = [each.width or _NAME_WIDTH for each in self._model.columns]
        room = self.viewport().width() - sum(width for at, width in enumerate(widths) if at not in optional)
        for at, wanted in optional.items():
            room -= widths[at] if wanted else 0
            self.setColumnHidden(at, not wanted or room < 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns(self._optional)

    def make_room_for(self, rows: int) -> None:
        """Make the list tall enough to show this many rows whole, with no scroll bar."""
        self.ensurePolished()
        header = self.horizontalHeader()
        header.ensurePolished()
        above = 0 if header.isHidden() else header.sizeHint().height()
        self.setMinimumHeight(above + rows * ROW_HEIGHT + 2 * self.frameWidth())

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Show these rows, keeping the scroll position and the chosen row if it is still there."""
        chosen, position = self.chosen, self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        if chosen is not None and chosen in rows:
            self.selectRow(rows.index(chosen))
        self.verticalScrollBar().setValue(position)


class TickList(RowList[Row]):
    """A list whose rows are ticked by a click, Space or Enter. A key also steps to the next row."""

    ticked = Signal(int)  # the row's index

    def __init__(self, name: str, columns: Sequence[Column[Row]]) -> None:
        super().__init__(name, columns)
        self.clicked.connect(self._tick)

    def _tick(self, index: QModelIndex) -> None:
        self.ticked.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, *ENTER_KEYS) and (at := self.currentIndex().row()) >= 0:
            self.ticked.emit(at)
            self.selectRow(min(at + 1, len(self.rows) - 1))
        else:
            super().keyPressEvent(event)
