"""A small TV on the Screens page."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _

from ..kit.desk import Desk
from .programme import Programme
from .tv import Tv


class Preview(QWidget):
    """Keeps the TV at 16:9 in whatever room it gets."""

    def __init__(self, desk: Desk, programme: Programme) -> None:
        super().__init__()
        self.tv = Tv(desk, programme)
        self.tv.setParent(self)
        self.tv.setAccessibleName(_("TV picture"))
        self.setMinimumHeight(120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = min(self.width(), self.height() * 16 // 9)
        height = width * 9 // 16
        self.tv.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)
