"""QR codes on screen: black on white in every theme, since not every camera reads them inverted."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base import qr


def paint_qr(painter: QPainter, rect: QRect | QRectF, text: str) -> None:
    """Paint a QR code, with its white margin, into the largest square in the middle of `rect`."""
    count = qr.side(text)
    picture = QImage(count, count, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as dots:
        for left, top, length in qr.bars(text):
            dots.fillRect(left, top, length, 1, Qt.GlobalColor.black)
    side = min(rect.width(), rect.height())
    square = QRectF(0, 0, side, side)
    square.moveCenter(QRectF(rect).center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(square, picture)
    painter.restore()


class QrCode(QWidget):
    def __init__(self, name: str, side: int) -> None:
        super().__init__()
        self.text = ""
        self.setAccessibleName(name)
        self.setFixedSize(side, side)

    def show_code(self, text: str) -> None:
        self.text = text
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            with QPainter(self) as painter:
                paint_qr(painter, self.rect(), self.text)
