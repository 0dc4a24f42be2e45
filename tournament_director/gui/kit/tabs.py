"""Tabs whose part on show follows the event. The others catch up when they are opened."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from .desk import Desk
from .widgets import panel, shortcut, without_mnemonic

_GAP = 10


class Tabs(QTabWidget):
    """A tab widget whose parts are each a title and a widget with a layout and a `refresh` method."""

    def __init__(self, name: str, *parts: tuple[str, Any]) -> None:
        super().__init__()
        self.tabBar().setAccessibleName(name)
        self._refreshers: list[Callable[[], None]] = []
        for title, part in parts:
            part.layout().setContentsMargins(0, _GAP, 0, 0)
            self.addTab(part, without_mnemonic(title))
            self._refreshers.append(part.refresh)
        self.currentChanged.connect(self._enter_part)
        # Qt's own Ctrl+Tab works only while the keyboard is inside the tabs.
        shortcut(self, "Ctrl+Tab", lambda: self._turn(1))
        shortcut(self, "Ctrl+Shift+Tab", lambda: self._turn(-1))

    def _turn(self, step: int) -> None:
        self.setCurrentIndex((self.currentIndex() + step) % self.count())

    def _enter_part(self) -> None:
        """Refresh the opened part and focus where its work begins, unless the keyboard is on the tab bar."""
        self.refresh()
        take_focus = getattr(self.currentWidget(), "take_focus", None)
        if take_focus and self.isVisible() and not self.tabBar().hasFocus():
            take_focus()

    def refresh(self) -> None:
        self._refreshers[self.currentIndex()]()


class LatePart(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._frame = QVBoxLayout(self)

    def build(self) -> QVBoxLayout:
        raise NotImplementedError

    def follow(self) -> None:
        """Show the event as it now is."""
        raise NotImplementedError

    def begin(self) -> None:
        """Put the keyboard where the work begins."""
        raise NotImplementedError

    def take_focus(self) -> None:
        if not self._frame.count():
            self.refresh()
        self.begin()

    def refresh(self) -> None:
        if not self._frame.count():
            # In a panel of its own, which can be shown at once. Qt would leave new widgets hidden until later.
            self._frame.addWidget(body := panel(self.build()))
            body.show()
        self.follow()
