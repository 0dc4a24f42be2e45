"""A player's name in the room that there is for it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent

from ...kit.widgets import ElidedLabel


def fitted_name(name: str, metrics: QFontMetrics, room: int) -> str:
    """Whole if it fits; else with an initial for the first name, and cut only after that."""
    if metrics.horizontalAdvance(name) <= room:
        return name
    first, _space, rest = name.partition(" ")
    short = f"{first[0]}. {rest}" if len(rest) > 2 else name
    return metrics.elidedText(short, Qt.TextElideMode.ElideRight, room)


class NameLabel(ElidedLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), fitted_name(self.text(), self.fontMetrics(), self.width()))
