"""What fills the window: the strip, and below it a console or a page that belongs to no event."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from ..kit.widgets import column
from ..services.open_events import OpenEvents
from .strip import Strip


class PageStack(QWidget):
    """The consoles, which stay as they are left, and one page in front of them, which is thrown away."""

    def __init__(self, events: OpenEvents) -> None:
        super().__init__()
        self.strip = Strip(self, events)
        self._stack = QStackedWidget()
        self._front: QWidget | None = None  # the start page, or the ruling desk without an event
        self.setLayout(column(self.strip, self._stack, spacing=0, grow=self._stack))

    @property
    def shown(self) -> QWidget | None:
        return self._stack.currentWidget()

    def add(self, console: QWidget) -> None:
        self._stack.addWidget(console)

    def show_console(self, console: QWidget) -> None:
        self._stack.setCurrentWidget(console)
        self._replace_front(None)

    def show_in_front(self, page: QWidget) -> None:
        self._stack.setCurrentIndex(self._stack.addWidget(page))
        self._replace_front(page)

    def discard(self, page: QWidget) -> None:
        self._stack.removeWidget(page)
        page.hide()
        page.deleteLater()

    def _replace_front(self, page: QWidget | None) -> None:
        former, self._front = self._front, page
        if former:
            self.discard(former)
