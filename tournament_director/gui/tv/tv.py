"""The TV picture at any size. It only reads the event, and repaints only what has changed."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QWidget

from .channels import Channels
from .marks import Mark, Text
from .settings import TvLook, TvSettings
from .stage import HEIGHT, WIDTH, Stage


class Canvas(QWidget):
    """Paints its channel, or what a subclass composes, scaled to its size and within its screen's margin."""

    def __init__(self, look: TvLook) -> None:
        super().__init__()
        self.look = look
        self.follows = ""  # the monitor or window whose choice it shows
        self._paints, self._transform = look.paints, QTransform()
        self.marks: list[Mark] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        look.changed.connect(self.refresh)

    def tune_to(self, channels: Channels) -> None:
        self._channels = channels
        channels.changed.connect(self.refresh)
        channels.moved.connect(self._follow)

    def _follow(self, event: TvSettings) -> None:
        if self._channels.event_on(self.follows) in (event, None):
            self.refresh()

    def compose(self, stage: Stage) -> list[Mark]:
        return self._channels.picture(self.follows, stage)

    @property
    def lines(self) -> list[str]:
        return [mark.text for mark in self.marks if isinstance(mark, Text)]

    def area_of(self, mark: Mark) -> QRect:
        return self._transform.mapRect(mark.bounds).toAlignedRect().adjusted(-2, -2, 2, 2)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        margin, width, height = (
            self.look.showing(self.follows).margin / 100,
            max(self.width(), 1),
            max(self.height(), 1),
        )
        scale = min(width / WIDTH, height / HEIGHT)
        stage = Stage(max(WIDTH, width / scale), max(HEIGHT, height / scale))
        marks = self.compose(stage)
        scale *= 1 - 2 * margin
        transform = QTransform(scale, 0, 0, scale, width * margin, height * margin)
        if transform != self._transform or self._paints is not self.look.paints:
            self._transform, self._paints = transform, self.look.paints
            self.update()
        for mark in set(marks) ^ set(self.marks):
            self.update(self.area_of(mark))
        self.marks = marks

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), self._paints.colours["window"])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self._transform)
            for mark in self.marks:
                if event.region().intersects(self.area_of(mark)):
                    mark.paint(painter, self._paints)


class Tv(Canvas):
    """Shows the event that is chosen for its screen, or the lobby."""

    def __init__(self, channels: Channels) -> None:
        super().__init__(channels.look)
        self.tune_to(channels)
