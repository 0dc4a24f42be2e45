"""An event's name on its colour, which says whose a console or a dialog is while several events are open."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tournament_director.views.venue import COLOURS, Badge

from . import theme

_HEIGHT, _PADDING, _PIXELS = 20, 9, 13


def colour_of(badge: Badge) -> QColor:
    return QColor(COLOURS[badge.colour])


def badge_around(widget: QWidget | None) -> Badge | None:
    """Return the badge of the console or dialog that a widget is part of. There is none while one event is open."""
    while widget is not None:
        if isinstance(badge := getattr(widget, "badge", None), Badge):
            return badge
        widget = widget.parentWidget()
    return None


class BadgeLabel(QLabel):
    """A label that takes no room without a badge."""

    def __init__(self, *, inset: int = 0, height: int = _HEIGHT, radius: int = 5) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._colour, self._inset, self._radius = QColor(), inset or _PADDING, radius
        self.setFont(theme.font(_PIXELS, bold=True, tabular=False))
        self.setFixedHeight(height)
        self.hide()

    def show_badge(self, badge: Badge | None) -> None:
        self._colour = colour_of(badge) if badge else QColor()
        self.setText(badge.label if badge else "")
        self.setHidden(badge is None)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + 2 * self._inset + 2, self.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._colour)
            painter.drawRoundedRect(QRectF(self.rect()), self._radius, self._radius)
            painter.setPen(theme.colour("on_accent"))
            painter.drawText(self.rect().adjusted(self._inset, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text())
