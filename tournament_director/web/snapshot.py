"""The event at one moment, in a form that any thread may read."""

from datetime import datetime, timedelta
from typing import Self

from msgspec import Struct

from tournament_director.base.timekeeper import system_uptime
from tournament_director.session.director import Director
from tournament_director.tournament.model.clock import Anchor, Reading, read
from tournament_director.tournament.model.state import State


class Snapshot(Struct, frozen=True):
    state: State
    anchor: Anchor | None
    version: int  # the number of journal rows
    created: datetime
    at: datetime
    uptime: float

    @classmethod
    def of(cls, director: Director) -> Self:
        timeline = director.timeline
        created, uptime = timeline.records[0].action.at, system_uptime().with_sleep
        return cls(timeline.state, timeline.anchor, len(timeline.records), created, director.now(), uptime)

    def now(self) -> datetime:
        """The event's time, without asking the director, who belongs to another thread."""
        return self.at + timedelta(seconds=system_uptime().with_sleep - self.uptime)

    def reading(self) -> Reading:
        return read(self.state.levels, self.anchor, self.now())
