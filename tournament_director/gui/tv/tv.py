"""The TV picture at any size. It only reads the event, and repaints only what has changed."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QWidget

from tournament_director.views.days import day_ahead
from tournament_director.views.moves import news

from ..kit.desk import Desk
from .marks import Mark, Text
from .picture import picture
from .settings import TvSettings
from .stage import HEIGHT, WIDTH, Moment, Stage


def moment_at(desk: Desk, tv_settings: TvSettings) -> Moment:
    timeline, now, logo = desk.director.timeline, desk.now, tv_settings.paints.logo
    return Moment(
        tv_settings.state,
        timeline.play_time,
        timeline.reading(now),
        now,
        news(timeline, now),
        day_ahead(timeline, now),
        timeline.created_at,
        desk.director.saved_at,
        desk.call.countdown,
        tv_settings.start,
        desk.announcement,
        desk.public_url,
        logo.width() / logo.height() if logo else None,
        desk.preferences.by_surname and not desk.preferences.short_names,  # initials are no surnames
        tv_settings.largest_heads,
    )


class Tv(QWidget):
    def __init__(self, desk: Desk, tv_settings: TvSettings | None = None) -> None:
        super().__init__()
        self._desk, self.tv_settings = desk, tv_settings or TvSettings(desk)
        self.follows = ""  # the monitor or window whose choice it shows
        self._paints, self._transform = self.tv_settings.paints, QTransform()
        self.marks: list[Mark] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        desk.changed.connect(self.refresh)
        desk.ticked.connect(self.refresh)
        desk.call_timer.changed.connect(self.refresh)
        desk.room_changed.connect(self.refresh)
        self.tv_settings.changed.connect(self.refresh)

    @property
    def lines(self) -> list[str]:
        return [mark.text for mark in self.marks if isinstance(mark, Text)]

    def area_of(self, mark: Mark) -> QRect:
        return self._transform.mapRect(mark.bounds).toAlignedRect().adjusted(-2, -2, 2, 2)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        showing = self.tv_settings.showing(self.follows)
        margin, width, height = showing.margin / 100, max(self.width(), 1), max(self.height(), 1)
        scale = min(width / WIDTH, height / HEIGHT)
        stage = Stage(max(WIDTH, width / scale), max(HEIGHT, height / scale))
        marks = picture(moment_at(self._desk, self.tv_settings), stage, showing.scene)
        scale *= 1 - 2 * margin
        transform = QTransform(scale, 0, 0, scale, width * margin, height * margin)
        if transform != self._transform or self._paints is not self.tv_settings.paints:
            self._transform, self._paints = transform, self.tv_settings.paints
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
