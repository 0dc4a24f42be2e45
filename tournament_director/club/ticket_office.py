"""Carries a satellite's tickets to its target, and the news of their use back, among open and closed events.

Only the target's entry decides whether a ticket is used. All else is worked out from the files again after every
action, so a crash between two files needs no repair of its own. An event that is not open is only read.
"""

from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct

from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.session.session import Session
from tournament_director.session.venue import Joined, Left, Venue, VenueUpdate
from tournament_director.storage.journal import Journal
from tournament_director.tournament.commands import NoteTicket, SetPrizePlan
from tournament_director.tournament.model.state import State
from tournament_director.tournament.model.transfers import Offered, Target, TicketNews, TicketRef, TicketUse
from tournament_director.tournament.timeline import Record

from . import library, ticket_links
from .ticket_links import Link


class EventRead(Struct, frozen=True):
    """An event as it stood when it was last read."""

    event_id: str
    path: Path
    state: State

    @classmethod
    def of(cls, director: Director) -> "EventRead":
        return cls(director.journal.event_id, director.path, director.state)

    @property
    def key(self) -> str:
        """What a satellite names as its target. All flights of an event share it."""
        flight = self.state.terms.flight
        return (flight and flight.group) or self.event_id

    @property
    def aims_at(self) -> str:
        return self.state.terms.prize_plan.target

    @property
    def link(self) -> Link:
        return Link(self.state.terms.name, str(self.path.absolute()))

    @property
    def target(self) -> Target:
        state, terms = self.state, self.state.terms
        takes_entries = not (state.over or (terms.flight and state.bagged))
        return Target(self.event_id, terms.name, str(self.path), terms.entry_price, terms.currency, takes_entries)


class TicketOffice:
    """Tells the rules of each open event about tickets, and has each open satellite note where its own were used."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._links = ticket_links.read()
        self._closed: dict[str, tuple[Path, object, EventRead | None]] = {}  # by id, with the file's stamp
        self._noting = False
        venue.listen(self._follow)
        self._catch_up()

    def _follow(self, session: Session, news: VenueUpdate) -> None:
        if isinstance(news, Joined | Left) or (isinstance(news, Record) and news.action.made_by(SetPrizePlan)):
            self._links = ticket_links.read()
            self._closed = {event_id: kept for event_id, kept in self._closed.items() if kept[2]}
        if isinstance(news, Record | Joined | Left) and not self._noting:
            self._catch_up()

    def _catch_up(self) -> None:
        opened = {session: EventRead.of(session.director) for session in self._venue.sessions}
        events, unread = self._related(list(opened.values()))
        uses = {
            code: TicketUse(each.event_id, each.state.terms.name)
            for each in events.values()
            for code in each.state.tickets_taken
        }
        # Where the event that took a ticket cannot be read, the satellite's note stands.
        noted = {code: use for each in events.values() for code, use in each.state.ticket_uses.items()}
        uses |= {code: use for code, use in noted.items() if use.event_id not in events}
        news = {
            each: _news_for(event, events.values(), uses, unread.get(event.key, ())) for each, event in opened.items()
        }
        changed = [session for session in opened if session.director.timeline.tickets != news[session]]
        for session in changed:
            session.director.timeline.tickets = news[session]
        for session, event in opened.items():
            self._note(session, event.state, uses)
        for session in changed:
            session.tell_of_room()

    def _note(self, session: Session, state: State, uses: dict[str, TicketUse]) -> None:
        codes = (ticket.code for ticket in state.handed.tickets.values())
        notes = [NoteTicket(code, uses.get(code)) for code in codes if uses.get(code) != state.ticket_uses.get(code)]
        if notes:
            self._noting = True
            try:
                with suppress(Refusal):  # the session tells of a fault in its file, and the next action tries again
                    session.do(notes)
            finally:
                self._noting = False

    def _related(self, opened: list[EventRead]) -> tuple[dict[str, EventRead], dict[str, tuple[str, ...]]]:
        """Read all events that share tickets with the open ones. Also name, by target, those that cannot be read."""
        events, unread = {each.event_id: each for each in opened}, dict[str, tuple[str, ...]]()
        aimed_at = {each.aims_at for each in opened if each.aims_at}
        aimed_at |= {each.key for each in opened if each.key in self._links.targets}
        for key in aimed_at:
            # An event is written down before it hears of a ticket, so that it is asked even after a crash.
            satellites = {each.event_id: each.link for each in opened if each.aims_at == key}
            flights = {each.event_id: each.link for each in opened if each.key == key}
            self._links = ticket_links.joined(self._links, key, satellites, flights)
        for key, linked in self._links.targets.items():
            if key in aimed_at or not events.keys().isdisjoint(linked.satellites):
                first = {key: Link("", "")}
                for event_id, link in (first | linked.satellites | linked.flights).items():
                    if event := events.get(event_id) or self._read_closed(event_id, link):
                        events[event_id] = event
                    elif event_id in linked.flights:
                        unread[key] = (*unread.get(key, ()), link.name)
        return events, unread

    def _read_closed(self, event_id: str, link: Link) -> EventRead | None:
        """Read an event that is not open, unless its file is as it was. One that has moved is looked for."""
        if (kept := self._closed.get(event_id)) and kept[1] == _stamp(kept[0]):
            return kept[2]
        path = Path(link.path)
        if not _holds(path, event_id):
            path = next((each for each in library.known_events() if _holds(each, event_id)), path)
        stamp, event = _stamp(path), None
        with suppress(Refusal), library.open_event(path, read_only=True) as director:
            event = EventRead.of(director) if director.journal.event_id == event_id else None
        self._closed[event_id] = path, stamp, event
        return event


def _stamp(path: Path) -> object:
    with suppress(OSError, ValueError):
        facts = path.stat()
        return facts.st_ino, facts.st_mtime_ns, facts.st_size
    return None


def _holds(path: Path, event_id: str) -> bool:
    with suppress(Refusal, OSError, ValueError), closing(Journal(path, read_only=True)) as journal:
        return journal.event_id == event_id
    return False


def _news_for(
    event: EventRead, events: Iterable[EventRead], uses: dict[str, TicketUse], unread: tuple[str, ...]
) -> TicketNews:
    offered: list[Offered] = []
    targets: list[Target] = []
    for other in (each for each in events if each.event_id != event.event_id):
        if other.aims_at == event.key:
            taken = {code for code, use in uses.items() if use.event_id != event.event_id}
            offered += (each for each in _tickets_of(other) if each.ticket.code not in taken)
        if other.key == event.aims_at:
            targets.append(other.target)
    own = {ticket.code: uses[ticket.code] for ticket in event.state.handed.tickets.values() if ticket.code in uses}
    return TicketNews(tuple(offered), unread, tuple(sorted(targets, key=lambda each: each.name)), own)


def _tickets_of(satellite: EventRead) -> Iterable[Offered]:
    state = satellite.state
    for ticket in sorted(state.handed.tickets.values(), key=lambda ticket: ticket.number):
        player = state.players[ticket.player]
        named = TicketRef(satellite.event_id, state.terms.name, ticket.number, ticket.code)
        yield Offered(named, player.name, player.member or "", ticket.value, state.terms.currency)
