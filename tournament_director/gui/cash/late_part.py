"""A tab that is built when it is first opened. Opening a large event leaves no time for those that are not."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from ..kit.desk import Desk
from ..kit.widgets import panel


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
