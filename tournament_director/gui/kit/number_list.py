"""A column of numbers that is typed without looking up: Enter and the arrows go from field to field."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from .fields import CountField
from .widgets import ENTER_KEYS, STRETCH, ElidedLabel, column, label, panel, row, scrolling

_FIELD_HEIGHT, _GAP = 34, 4


class NumberList(QWidget):
    finished = Signal()  # Enter in the last field
    edited = Signal()

    def __init__(self, placeholder: str) -> None:
        super().__init__()
        self.fields: dict[int, CountField] = {}
        self._placeholder = placeholder
        self._area = scrolling(QWidget())
        self.setLayout(column(self._area))

    def make_room_for(self, lines: int) -> None:
        self.setMinimumHeight(lines * (_FIELD_HEIGHT + _GAP) + 2 * _GAP)

    def show_lines(self, lines: Mapping[int, tuple[str, str]]) -> None:
        """Show an empty field for each key, after its caption and remark."""
        self.fields, rows = {}, []
        for key, (caption, remark) in lines.items():
            self.fields[key] = box = CountField()
            box.setFixedSize(130, _FIELD_HEIGHT)
            box.setAlignment(Qt.AlignmentFlag.AlignRight)
            box.setPlaceholderText(self._placeholder)
            box.setAccessibleName(caption)
            box.setAccessibleDescription(remark)
            box.textChanged.connect(self.edited)
            box.installEventFilter(self)
            name = ElidedLabel(caption)
            rows.append(row(name, label(remark, "muted"), box, 2, grow=name))
        # A key in one of the old fields may be what caused this.
        if former := self._area.takeWidget():
            former.setParent(self)
            former.hide()
            former.deleteLater()
        content = panel(column(*rows, STRETCH, spacing=_GAP))
        self._area.setWidget(content)
        content.setAutoFillBackground(False)
        content.show()

    def go_to(self, key: int) -> None:
        self.fields[key].setFocus()
        self.fields[key].selectAll()
        self._area.ensureWidgetVisible(self.fields[key])

    def go_to_first(self) -> None:
        if self.fields:
            self.go_to(next(iter(self.fields)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        enter = event.key() in ENTER_KEYS
        if not enter and event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return False
        keys = list(self.fields)
        here = next((index for index, key in enumerate(keys) if self.fields[key] is watched), 0)
        target = here + (-1 if event.key() == Qt.Key.Key_Up else 1)
        if 0 <= target < len(keys):
            self.go_to(keys[target])
        elif enter and not event.isAutoRepeat():
            self.finished.emit()
        return True
