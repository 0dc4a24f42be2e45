"""A large button with a line that says what it leads to."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton

from ..kit import theme
from ..kit.widgets import Button


class Tile(Button):
    def __init__(self, text: str, hint: str, on_click: Callable[[], object]) -> None:
        super().__init__(text, on_click)
        self.setAccessibleDescription(hint)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(52)
        self.setMaximumHeight(70)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.maximumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text = ""
        inks = ("on_accent", "on_accent") if self.property("kind") == "primary" else ("text", "muted")
        lines = (self.text(), theme.font(17, bold=True), -23), (self.accessibleDescription(), theme.font(13), 0)
        width = self.width() - 36
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)
            for (text, font, top), ink in zip(lines, inks, strict=True):
                painter.setFont(font)
                painter.setPen(theme.colour(ink if self.isEnabled() else "faint"))
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
                painter.drawText(18, self.height() // 2 + top, width, 24, Qt.AlignmentFlag.AlignVCenter, shown)
