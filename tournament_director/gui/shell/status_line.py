"""The line along the foot of the window: what was done, or why not. It has its own room, and so covers nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.kit.widgets import ElidedLabel, label, row, set_kind

_SHOWN_MS, _REFUSAL_MS = 8_000, 15_000
_HEIGHT, _PADDING, _SIDES = 32, 6, 14


class StatusLine(QWidget):
    """The line at the foot of the window, which holds a hint between notices."""

    def __init__(self, desk: Desk, console: QWidget) -> None:
        super().__init__()
        self.setFixedHeight(_HEIGHT)
        self.hint = ElidedLabel(kind="caption")
        self.setLayout(row(_SIDES, self.hint, _SIDES, spacing=0, grow=self.hint))
        self.notice = Notice(desk, console, self)

    def show_hint(self, text: str, *, urgent: bool) -> None:
        self.hint.setText(text)
        set_kind(self.hint, "due" if urgent else "caption")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.notice.place()


class Notice(QFrame):
    """A notice of what was done or refused. One that is too long for a line grows upwards."""

    def __init__(self, desk: Desk, parent: QWidget, foot: QWidget) -> None:
        super().__init__(parent)
        self._foot = foot
        self._refused = False
        self.text = label(wrap=True)
        self.setLayout(row(_SIDES - _PADDING, self.text, spacing=0, margin=_PADDING))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()
        desk.noticed.connect(self._show)
        desk.changed.connect(self.hide)

    def drop_refusal(self) -> None:
        if self._refused:
            self.hide()

    def show_from_elsewhere(self, text: str, warning: bool) -> None:
        """Show another event's notice, unless it is mere news and would cover a refusal or a warning."""
        if warning or not (self._refused and self.isVisible()):
            self._show(text, warning)

    def _show(self, text: str, refused: bool) -> None:
        self._refused = refused
        self.text.setText(text)
        self.setAccessibleName(text)
        set_kind(self, "refusal" if refused else "notice")
        self.place()
        self.setVisible(bool(text))
        self.raise_()
        self._timer.start(_REFUSAL_MS if refused else _SHOWN_MS)

    def place(self) -> None:
        room = self._foot.geometry()
        room.setTop(room.bottom() + 1 - max(_HEIGHT, self.heightForWidth(room.width())))
        self.setGeometry(room)
