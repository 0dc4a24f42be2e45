"""The tills of a venue: those of one name are one cash box, which is counted and closed once.

The closing in the event at which it is given is the truth, and carries every event's share. The others follow at
once, or when they are next opened.
"""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from weakref import WeakSet

from msgspec.structs import replace

from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.cash import shared_box
from tournament_director.tournament.cash.shared_box import Box, awaits_count, closings_owed
from tournament_director.tournament.commands import CloseTill, CountCash
from tournament_director.tournament.model.names import identity
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.tills import Period, Sharing
from tournament_director.tournament.timeline import Record

from .session import Session
from .till_notes import Noted, read_notes, write_notes
from .venue import Joined, Left, Venue, VenueUpdate


def _is_long_past(state: State, idle: timedelta) -> bool:
    """Tell whether an event is only being looked at, by how long before the others it was last changed."""
    return idle > timedelta(days=1) if state.over else state.phase == "running" and idle > timedelta(days=5)


def _id(session: Session) -> str:
    return session.director.journal.event_id


class SharedTills:
    def __init__(self, venue: Venue) -> None:
        self.venue = venue
        self._notes: dict[str, Noted] = {}
        self._read: dict[str, tuple[int, State | None]] = {}  # events that are not open, with their file's time
        venue.listen(self._follow)
        for session in venue.sessions:
            self._follow(session, Joined())

    def box(self, session: Session, period: Period) -> Box:
        """Give the box that one of an event's periods belongs to."""
        if period.closed:
            shares = period.sharing.shares if period.sharing else ()
            books = {each.event: state for each in shares if (state := self._state(each.event))}
            return shared_box.closed_box(period, shared_box.caught_up(books))
        own, till = _id(session), period.till
        if own not in self._notes or not self._notes[own].shares(till):
            return Box(period)
        books = shared_box.caught_up(self._books(own))
        if (settled := shared_box.period_of(books[own], till, period.number)).closed:
            return self.box(session, settled)
        sharing = [key for key in self._room(own) if self._notes[key].shares(till)]
        box = shared_box.open_box(own, till, {key: books[key] for key in sharing if key in books})
        return replace(box, missing=tuple(self._notes[key].name for key in sharing if key not in books))

    def candidates(self, session: Session, till: str) -> dict[str, tuple[State, bool]]:
        """List the events that could share a box with this one, itself first, each with whether it does."""
        own = _id(session)
        if own not in self._notes:
            return {}
        books = shared_box.caught_up(self._books(own))
        parts = shared_box.open_box(own, till, books).parts
        return {key: (books[key], self._notes[key].shares(till)) for key in (part.share.event for part in parts)}

    def set_sharing(self, till: str, shares: dict[str, bool]) -> None:
        """Say for some events whether their money is in the common box of this name."""
        for event, in_box in shares.items():
            self._notes[event].apart[identity(till)] = not in_box
        write_notes(read_notes() | self._notes)

    def closing(self, session: Session, command: CloseTill, till: str) -> CloseTill:
        """Make a closing one of the whole box, as it stands at this moment."""
        self._catch_up()
        box = self.box(session, session.director.state.tills.current(till))
        if not box.parts:
            return command
        float_ = box.period.count.float if command.float is None else command.float
        return replace(command, float=float_, sharing=Sharing(tuple(part.share for part in box.parts)))

    def float_change(self, session: Session, till: str, cents: int) -> tuple[Session, CountCash]:
        """Say in which event, and how, a box's one float is recorded: where it is already, if that event is open."""
        box = self.box(session, session.director.state.tills.current(till))
        held = {part.share.event: part.period for part in box.parts if part.period and part.period.count.float}
        holder = next(filter(None, map(self.venue.with_id, held)), session)
        elsewhere = [
            (each, held[each.share.event]) for each in box.parts if each.share.event in held.keys() - {_id(holder)}
        ]
        if (rest := cents - sum(period.count.float for _part, period in elsewhere)) < 0:
            raise Refusal(
                "float_elsewhere",
                "A float for this box is also recorded in {event}. Type the right float when you close the box.",
                event=elsewhere[0][0].share.name,
            )
        return holder, CountCash(rest, till=holder.director.state.tills.called(till))

    def counter(self, box: Box, session: Session) -> Session:
        """Return the event in which a closed box is counted again: the one that holds its count."""
        return (self.venue.with_id(box.parts[0].share.event) if box.parts else None) or session

    def _room(self, event: str) -> list[str]:
        room = self._notes[event].room if event in self._notes else ""
        return [key for key, noted in self._notes.items() if noted.room == room] if room else [event]

    def _books(self, event: str) -> dict[str, State]:
        return {key: state for key in self._room(event) if (state := self._state(key))}

    def _state(self, event: str) -> State | None:
        if session := self.venue.with_id(event):
            return session.director.state
        if event not in self._notes:
            return None
        path = Path(self._notes[event].path)
        with suppress(OSError, Refusal):
            changed = path.stat().st_mtime_ns
            if event not in self._read or self._read[event][0] != changed:
                self._read[event] = changed, None
                with self.venue.reading(path) as director:
                    self._read[event] = changed, director.state if director.journal.event_id == event else None
            return self._read[event][1]
        return None

    def _follow(self, session: Session, news: VenueUpdate) -> None:
        if isinstance(news, Joined):
            self._note(session)
            self._catch_up()
        elif isinstance(news, Left) and (noted := self._notes.get(_id(session))):
            noted.name, noted.path = session.director.state.terms.name, str(session.director.path.resolve())
            with suppress(OSError):
                self._read[_id(session)] = session.director.path.stat().st_mtime_ns, session.director.state
            self._forget_settled(_id(session))
        elif isinstance(news, Record) and news.action.is_final:
            sharing = session.director.state.tills.closed[-1].sharing
            if not (sharing and sharing.own):
                self._catch_up()

    def _note(self, joined: Session) -> None:
        """Put the open events into one room, with all that were in a room with one of them. A sample stays alone."""
        self._notes = read_notes() | self._notes
        real = [each for each in self.venue.sessions if not paths.is_sample(each.director.path.resolve())]
        if joined not in real or (len(real) == 1 and _id(joined) not in self._notes):
            return
        latest = max(each.director.saved_at for each in real)
        together = {key for session in real for key in self._room(_id(session))}
        for session in real:
            director, known = session.director, self._notes.pop(_id(session), None)
            name, path = director.state.terms.name, str(director.path.resolve())
            noted = self._notes[_id(session)] = replace(known, name=name, path=path) if known else Noted(name, path)
            if not noted.room:
                noted.visitor = _is_long_past(director.state, latest - director.saved_at)
        for key in together:
            self._notes[key].room = _id(joined)
        write_notes(self._notes)

    def _forget_settled(self, event: str) -> None:
        """Take the closed events out of the room that have no money in a box, and hold no closing that one is owed."""
        books = self._books(event)
        for key, state in books.items():
            in_a_box = any(
                awaits_count(state, each) and self._notes[key].shares(each.till) for each in state.tills.open.values()
            )
            owes = any(any(closings_owed(other, books[other], [state])) for other in books)
            if not (self.venue.with_id(key) or in_a_box or owes):
                self._notes[key].room = ""
        write_notes(read_notes() | self._notes)

    def _catch_up(self) -> None:
        """Write into each open event the closings that it is owed. One whose file fails is tried again later."""
        for session in self.venue.sessions:
            others = self._books(_id(session)).values()
            with suppress(Refusal):
                while owed := next(closings_owed(_id(session), session.director.state, others), None):
                    till, sharing, closing = owed
                    share = sharing.shares[sharing.own]
                    command = CloseTill(share.cash, closing.cashier, till=till, sharing=sharing)
                    session.do([command], request=f"box {share.period} {till.encode().hex()}")


_ALL = WeakSet[SharedTills]()  # each lives as long as the venue that it listens to


def share_tills(venue: Venue) -> SharedTills:
    """Return a venue's tills. The first call makes them follow its events."""
    tills = next((each for each in _ALL if each.venue is venue), None) or SharedTills(venue)
    _ALL.add(tills)
    return tills


def tills_around(session: Session) -> SharedTills:
    """Return the tills of the venue in which an event is open."""
    found = [each for each in _ALL if session in each.venue.sessions]
    return max(found, key=lambda each: len(each.venue.sessions)) if found else share_tills(Venue(session))
