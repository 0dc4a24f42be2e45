"""The event as a view for staff phones reads it, away from the desk's thread."""

from collections import deque
from copy import copy
from datetime import datetime

from tournament_director.base import i18n
from tournament_director.club.people import People
from tournament_director.session.session import Session
from tournament_director.session.taking_back import own_records
from tournament_director.tournament.model.clock import Reading
from tournament_director.tournament.model.state import State
from tournament_director.tournament.timeline import Record, Timeline
from tournament_director.views.search import PlayerFinder
from tournament_director.views.todo import ToDo, to_do

from ..devices import Device, Role


class Moment:
    """The event at one moment. It is taken on the desk's thread, and then belongs to the worker that builds views."""

    def __init__(self, session: Session, people: People) -> None:
        self.now, self.people = session.director.now(), people
        self.timeline = copy(session.director.timeline)
        # The desk goes on changing its own lists. What they hold is shared.
        for name, value in vars(self.timeline).items():
            if isinstance(value, list | deque):
                setattr(self.timeline, name, copy(value))
        self._to_do: dict[str, ToDo] = {}

    def to_do(self) -> ToDo:
        """Work out To do once for all phones of a language."""
        language = i18n.language()
        if language not in self._to_do:
            self._to_do[language] = to_do(self.timeline, self.now)
        return self._to_do[language]


class Seen:
    """What a view is built from. It stays the same while the desk goes on."""

    def __init__(self, moment: Moment, device: Device, finder: PlayerFinder, session: Session | None = None) -> None:
        self._moment, self._device, self._session = moment, device, session
        self.timeline: Timeline = moment.timeline
        self.state: State = moment.timeline.state
        self.now: datetime = moment.now
        self.clock: Reading = moment.timeline.reading(moment.now)
        self.role: Role = device.role
        self.finder = finder
        self.people = moment.people  # the club's, as far as the window has read them
        self.personal = False  # the view has looked at the device, so no other phone may be given it

    @property
    def to_do(self) -> ToDo:
        return self._moment.to_do()

    @property
    def device(self) -> Device:
        self.personal = True
        return self._device

    @property
    def own_records(self) -> list[Record]:
        """This phone's recent actions, the latest first."""
        return own_records(self.timeline, self.device.id)

    @property
    def session(self) -> Session:
        assert self._session, "only a view that is built on the desk's thread may use the session"
        return self._session
