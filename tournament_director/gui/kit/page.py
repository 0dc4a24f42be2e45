"""A page of the console."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from .desk import Desk


class Page(QWidget):
    """A page of the console. Only the one on show follows the event; the others catch up when they are opened."""

    wide = False  # True hides To do and the history beside it

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        desk.changed.connect(self._follow)

    def refresh(self) -> None:
        """Show the event as it now is."""
        raise NotImplementedError

    def take_focus(self) -> None:
        """Put the keyboard where work on this page begins."""
        self.setFocus()

    def take_back_draft(self) -> bool:
        """Drop an edit that is not applied yet, and tell whether there was one. If so, Ctrl+Z undoes nothing else."""
        return False

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()
