"""The row of corrections. It is one stop for Tab, and the arrow keys choose within it."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _

from ..kit.widgets import STRETCH, Button, row
from .kinds import KINDS, Name

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class KindRow(QWidget):
    changed = Signal()
    taken = Signal()  # by Enter, Space or a click

    def __init__(self, names: Iterable[Name], first: Name) -> None:
        super().__init__()
        self.chosen = first
        self._buttons = {name: Button(_(KINDS[name].title), partial(self._take, name)) for name in names}
        for button in self._buttons.values():
            button.setCheckable(True)
            button.installEventFilter(self)
        self.setLayout(row(*self._buttons.values(), STRETCH))
        self._choose(first)

    def take_focus(self) -> None:
        self._buttons[self.chosen].setFocus(Qt.FocusReason.TabFocusReason)

    def _choose(self, name: Name) -> None:
        self.chosen = name
        for each, button in self._buttons.items():
            button.setChecked(each == name)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if each == name else Qt.FocusPolicy.NoFocus)
        self.changed.emit()

    def _take(self, name: Name) -> None:
        self._choose(name)
        self.taken.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress or event.key() not in _STEPS:
            return False
        names = list(self._buttons)
        self._choose(names[(names.index(self.chosen) + _STEPS[event.key()]) % len(names)])
        self.take_focus()
        return True
