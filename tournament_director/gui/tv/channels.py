"""What a TV can show: each open event, or the lobby with them all."""

from datetime import datetime, timedelta

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from tournament_director.tournament.model.events import Finished
from tournament_director.tournament.timeline import Timeline
from tournament_director.views.days import day_ahead
from tournament_director.views.history import events_backwards
from tournament_director.views.moves import news

from ..kit.desk import Desk
from .marks import Mark
from .picture import picture
from .scenes.lobby import Lobby, lobby_scene
from .settings import TvLook, TvSettings
from .stage import Moment, Stage

_MARKED_FOR = timedelta(seconds=15)


def moment_at(desk: Desk, tv_settings: TvSettings, one_of_several: bool = False) -> Moment:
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
        tv_settings.look.logo_shape,
        desk.preferences.by_surname and not desk.preferences.short_names,  # initials are no surnames
        tv_settings.largest_heads,
        _finished_at(timeline) if season and timeline.state.phase == "finished" else None,
        season.shown(desk.preferences.short_names) if season else None,
        featured.since if featured else None,
        tv_settings.colour if one_of_several else None,
    )


def _finished_at(timeline: Timeline) -> datetime | None:
    return next((at for at, event in events_backwards(timeline) if isinstance(event, Finished)), None)


class Channels(QObject):
    changed = Signal()  # an event has been opened or closed
    moved = Signal(object)  # the settings of the event whose picture may have changed

    def __init__(self, *desks: Desk) -> None:
        super().__init__()
        self.look = TvLook()
        self.events: dict[Desk, TvSettings] = {}
        self._sounded: tuple[Desk, datetime] | None = None
        for desk in desks:
            self.add(desk)

    @property
    def several(self) -> bool:
        return len(self.events) > 1

    def add(self, desk: Desk) -> None:
        if not self.events:
            self.look.load()  # with no event open, the start page may have restored the settings
        self.events[desk] = event = TvSettings(desk, self.look)
        event.moved.connect(self.moved)
        self.changed.emit()

    def remove(self, desk: Desk) -> None:
        self.events[desk].moved.disconnect(self.moved)
        del self.events[desk]
        self._sounded = None
        self.changed.emit()

    def event_on(self, screen: str) -> TvSettings | None:
        """Return the event that a screen shows: the only one, or the one chosen while it is open. None is the lobby."""
        chosen = self.look.showing(screen).event
        return next((event for event in self.events.values() if not self.several or event.id == chosen), None)

    def tune(self, screen: str, event: str) -> None:
        self.look.choose(screen, replace(self.look.showing(screen), event=event))

    def mark(self, desk: Desk) -> None:
        """Show in the lobby that the sound which begins now is this event's."""
        self._sounded = desk, desk.now
        self.moved.emit(self.events[desk])

    def moment_of(self, event: TvSettings) -> Moment:
        return moment_at(event.desk, event, self.several)

    def picture(self, screen: str, stage: Stage) -> list[Mark]:
        scene = self.look.showing(screen).scene
        if event := self.event_on(screen):
            return picture(self.moment_of(event), stage, scene)
        if not self.events:
            return []
        first = next(iter(self.events.values()))
        if scene == "frame" or first.featured:
            return picture(self.moment_of(first), stage, scene)
        return list(lobby_scene(self._lobby(), stage))

    def _lobby(self) -> Lobby:
        first, sounded = next(iter(self.events)), self._sounded
        return Lobby(
            [event.lobby_row for event in self.events.values()],
            self.events[sounded[0]].colour if sounded and sounded[0].now - sounded[1] < _MARKED_FOR else None,
            [f"{desk.state.terms.name}: {desk.announcement}" for desk in self.events if desk.announcement],
            first.now.timestamp(),
            self.look.logo_shape,
            first.public_url,
        )
