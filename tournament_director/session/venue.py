"""The events that are open in one room."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits

from .director import Director
from .session import Session, SessionUpdate
from .shared_room import SharedRoom


class Joined(Struct, frozen=True):
    """The news that an event has been opened in the venue."""


class Left(Struct, frozen=True):
    """The news that an event is no longer in the venue."""


VenueUpdate = SessionUpdate | Joined | Left


class Venue:
    """The open events, in the order of their opening. One thread uses them, and their owner ticks and closes them."""

    def __init__(self, *sessions: Session) -> None:
        self.sessions: tuple[Session, ...] = ()  # replaced and never changed, so any thread may read it
        self.colours: dict[Session, int] = {}  # a number that an event keeps while it is open
        self._listeners: list[Callable[[Session, VenueUpdate], None]] = []
        self._stop_listening: dict[Session, Callable[[], None]] = {}
        self.room = SharedRoom(lambda: self.sessions)
        for session in sessions:
            self.add(session)

    def with_id(self, event_id: str) -> Session | None:
        return next((each for each in self.sessions if each.director.journal.event_id == event_id), None)

    def with_file(self, path: Path) -> Session | None:
        for session in self.sessions:
            with suppress(OSError):
                if path.samefile(session.director.path):
                    return session
        return None

    def others(self, session: Session) -> list[Session]:
        return [each for each in self.sessions if each is not session]

    def require_room_for(self, director: Director) -> None:
        """Refuse an event that cannot be opened beside the others."""
        if same := self.with_id(director.journal.event_id):
            name = same.director.state.terms.name
            raise Refusal("already_open", "This is a copy of {event}, which is open. Close that first.", event=name)
        if len(self.sessions) >= limits.OPEN_EVENTS:
            raise Refusal("too_many_events", "{limit} events are open. Close one first.", limit=limits.OPEN_EVENTS)

    def add(self, session: Session) -> None:
        self.require_room_for(session.director)
        self.colours[session] = min(set(range(limits.OPEN_EVENTS)) - set(self.colours.values()))
        self.sessions += (session,)
        self._stop_listening[session] = session.listen(partial(self._tell, session))
        self.room.admit(session)
        self._tell(session, Joined())

    def remove(self, session: Session) -> None:
        self.sessions = tuple(self.others(session))
        del self.colours[session]
        self._stop_listening.pop(session)()
        self.room.release(session)
        self._tell(session, Left())

    def listen(self, listener: Callable[[Session, VenueUpdate], None]) -> Callable[[], None]:
        """Tell a listener the news of every event. Returns the function that removes it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None

    @contextmanager
    def reading(self, path: Path) -> Iterator[Director]:
        """Lend an event for reading, whether it is open here or not."""
        if session := self.with_file(path):
            yield session.director
        else:
            with Director.open(path, read_only=True) as director:
                yield director

    def _tell(self, session: Session, news: VenueUpdate) -> None:
        for listener in list(self._listeners):
            listener(session, news)
        self.room.tell()
