"""A table that is typed into like a spreadsheet. A refused entry stays in its cell until it is mended."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from . import theme
from .fields import Choice
from .lists import TOP, Index, style_table
from .widgets import ENTER_KEYS, as_tip, set_kind

Role = Qt.ItemDataRole
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_ACROSS = {Qt.Key.Key_Backtab: -1, Qt.Key.Key_Tab: 1}


@dataclass(frozen=True)
class GridColumn:
    title: str
    text: Callable[[int], str]  # of a row; a cell without text cannot be typed into
    width: int | None = None  # None: shares the space left
    enter: Callable[[int, str], str | None] | None = None  # takes what was typed, or says what is wrong with it
    choices: tuple[str, ...] = ()
    right: bool = True


@dataclass(frozen=True)
class RowStyle:
    colour: str = "text"
    bold: bool = False


class _Cells(QAbstractTableModel):
    def __init__(self, columns: Sequence[GridColumn], look: Callable[[int], RowStyle], parent: QObject) -> None:
        super().__init__(parent)
        self.columns, self.look, self.count = columns, look, 0

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        column = self.columns[index.column()]
        editable = index.isValid() and column.enter and column.text(index.row())
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        column, row = self.columns[index.column()], index.row()
        match role:
            case Role.DisplayRole:
                return column.text(row)
            case Role.ToolTipRole if column.width is None:
                return as_tip(column.text(row))
            case Role.ForegroundRole:
                return theme.colour(self.look(row).colour)
            case Role.FontRole:
                return theme.font(bold=self.look(row).bold)
            case Role.TextAlignmentRole:
                return self.headerData(index.column(), Qt.Orientation.Horizontal, role)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Role.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if self.columns[section].right else Qt.AlignmentFlag.AlignLeft
            return side | Qt.AlignmentFlag.AlignVCenter
        return (
            self.columns[section].title
            if orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
            else None
        )


class _Editors(QStyledItemDelegate):
    def __init__(self, grid: "EditableGrid") -> None:
        super().__init__(grid)
        self.grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if self.grid.hasFocus() and self.grid.currentIndex() == index:
            painter.save()
            painter.setPen(theme.colour("accent_text"))
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        column = self.grid.columns[index.column()]
        editor: Choice | QLineEdit
        if column.choices:
            editor = Choice()
            editor.addItems(column.choices)
            editor.setCurrentText(index.data())
            editor.activated.connect(self._chosen)
        else:
            editor = QLineEdit(index.data())
            editor.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        editor.setParent(parent)
        editor.setAccessibleName(column.title)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Leave the editor as it was filled on opening: a change elsewhere must not wipe what is being typed."""

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        self.grid.take(editor, index)

    def _chosen(self) -> None:
        self.commitData.emit(self.sender())

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and isinstance(editor, QWidget):
            key = Qt.Key(event.key())
            if key in ENTER_KEYS or key in _ACROSS or (key in _DOWN and isinstance(editor, QLineEdit)):
                if self.grid.take(editor, self.grid.currentIndex()):
                    self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.NoHint)
                    self.grid.move_on(key)
                return True
            if key == Qt.Key.Key_Escape:
                self.grid.answered.emit("")
        return super().eventFilter(editor, event)


class EditableGrid(QTableView):
    answered = Signal(str)  # what is wrong with the last entry, or nothing

    def __init__(self, name: str, columns: Sequence[GridColumn], look: Callable[[int], RowStyle]) -> None:
        super().__init__()
        self.columns = columns
        self._cells = _Cells(columns, look, self)
        self._tabbed_from: tuple[int, int] | None = None
        self.setModel(self._cells)
        self.setItemDelegate(_Editors(self))
        style_table(self, name)
        self.set_editable(True)
        for index, column in enumerate(columns):
            self.horizontalHeader().setSectionResizeMode(
                index, QHeaderView.ResizeMode.Fixed if column.width else QHeaderView.ResizeMode.Stretch
            )
            self.setColumnWidth(index, column.width or 0)

    def set_editable(self, editable: bool) -> None:
        ways = self.EditTrigger
        typing = ways.DoubleClicked | ways.SelectedClicked | ways.EditKeyPressed | ways.AnyKeyPressed
        self.setEditTriggers(typing if editable else ways.NoEditTriggers)

    def show_rows(self, count: int) -> None:
        """Show `count` rows in place. An open cell closes if rows come or go, as it may then mean another."""
        cells = self._cells
        if count != cells.count:
            current, position = self.currentIndex(), self.verticalScrollBar().value()
            row, column = min(current.row(), count - 1), current.column()
            cells.beginResetModel()
            cells.count = count
            cells.endResetModel()
            self.setCurrentIndex(cells.index(row, column))
            self.verticalScrollBar().setValue(position)
        elif count:
            cells.dataChanged.emit(cells.index(0, 0), cells.index(count - 1, len(self.columns) - 1))

    def go_to(self, row: int, column: int) -> None:
        self.setCurrentIndex(self._cells.index(row, column))
        self.setFocus()
        self.scrollTo(self.currentIndex())

    def take(self, editor: QWidget, index: Index) -> bool:
        """Hand on what was typed or chosen. False if it is refused."""
        enter, problem = self.columns[index.column()].enter, None
        if enter and isinstance(editor, Choice) and editor.currentText() != index.data():
            problem = enter(index.row(), editor.currentText())
        elif enter and isinstance(editor, QLineEdit) and editor.isModified():
            editor.setModified(False)  # losing the focus meanwhile must not enter it twice
            problem = enter(index.row(), editor.text())
            if problem:
                editor.setModified(True)
                editor.selectAll()
                set_kind(editor, "invalid")
        self.answered.emit(problem or "")
        return problem is None

    def move_on(self, key: Qt.Key) -> None:
        """Move on from a cell: Tab opens the next, and Enter goes down to the column in which the tabbing began."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        first = self._tabbed_from[1] if self._tabbed_from and self._tabbed_from[0] == row else column
        self._tabbed_from = None
        if key not in _ACROSS:
            below = min(max(row + _DOWN.get(key, 1), 0), self._cells.count - 1)
            self.go_to(below, column if key in _DOWN else first)
            return
        step, width = _ACROSS[key], len(self.columns)
        for cell in range(row * width + column + step, self._cells.count * width if step > 0 else -1, step):
            if self._open(*divmod(cell, width)):
                self._tabbed_from = (row, first)
                return
        self.setFocus()

    def _open(self, row: int, column: int) -> bool:
        index = self._cells.index(row, column)
        if not (index.isValid() and self.editTriggers() and index.flags() & Qt.ItemFlag.ItemIsEditable):
            return False
        self.go_to(row, column)
        self.edit(index)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.state() != self.State.EditingState:
            self._open(self.currentIndex().row(), self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Do nothing, so that typing on a read-only cell does not jump to another row."""
