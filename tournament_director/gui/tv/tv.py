"""The TV picture at any size. It only reads the event, and repaints only what has changed."""

from datetime import datetime

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QWidget

from tournament_director.tournament.model.events import Finished
from tournament_director.tournament.timeline import Timeline
from tournament_director.views.days import day_ahead
from tournament_director.views.history import events_backwards
from tournament_director.views.moves import news

from ..kit.desk import Desk
from .marks import Mark, Text
from .picture import picture
from .settings import TvLook, TvSettings
from .stage import HEIGHT, WIDTH, Moment, Stage


def moment_at(desk: Desk, tv_settings: TvSettings) -> Moment:
    timeline, now, featured = desk.director.timeline, desk.now, tv_settings.featured
    season = featured.board if featured else tv_settings.season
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
        tv_settings.logo_shape,
        desk.preferences.by_surname and not desk.preferences.short_names,  # initials are no surnames
        tv_settings.largest_heads,
        _finished_at(timeline) if season and timeline.state.phase == "finished" else None,
        season.shown(desk.preferences.short_names) if season else None,
        featured.since if featured else None,
    )


def _finished_at(timeline: Timeline) -> datetime | None:
    return next((at for at, event in events_backwards(timeline) if isinstance(event, Finished)), None)


class Canvas(QWidget):
    """Paints the marks that a subclass composes, scaled to its size and within its screen's margin."""

    def __init__(self, look: TvLook) -> None:
        super().__init__()
        self.look = look
        self.follows = ""  # the monitor or window whose choice it shows
        self._paints, self._transform = look.paints, QTransform()
        self.marks: list[Mark] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        look.changed.connect(self.refresh)

    def compose(self, stage: Stage, scene: str) -> list[Mark]:
        """Make the picture. `scene` is the one that is pinned for this screen."""
        raise NotImplementedError

    def refresh_with(self, desk: Desk) -> None:
        for signal in (desk.changed, desk.ticked, desk.call_timer.changed, desk.room_changed):
            signal.connect(self.refresh)

    @property
    def lines(self) -> list[str]:
        return [mark.text for mark in self.marks if isinstance(mark, Text)]

    def area_of(self, mark: Mark) -> QRect:
        return self._transform.mapRect(mark.bounds).toAlignedRect().adjusted(-2, -2, 2, 2)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        showing = self.look.showing(self.follows)
        margin, width, height = showing.margin / 100, max(self.width(), 1), max(self.height(), 1)
        scale = min(width / WIDTH, height / HEIGHT)
        stage = Stage(max(WIDTH, width / scale), max(HEIGHT, height / scale))
        marks = self.compose(stage, showing.scene)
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
    def __init__(self, desk: Desk, tv_settings: TvSettings | None = None) -> None:
        self._desk, self.tv_settings = desk, tv_settings or TvSettings(desk)
        super().__init__(self.tv_settings)
        self.refresh_with(desk)

    def compose(self, stage: Stage, scene: str) -> list[Mark]:
        return picture(moment_at(self._desk, self.tv_settings), stage, scene)
