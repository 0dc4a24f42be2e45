"""The events that a satellite can name as its target, and naming one."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.commands import SetPrizePlan
from tournament_director.tournament.model.prize_plan import PrizePlan
from tournament_director.tournament.model.state import State

from . import library, ticket_links
from .ticket_office import EventRead

_FILES_READ = 40  # the last changed


class Candidate(Struct, frozen=True):
    """An event with all its flights, of which at least one still takes entries."""

    key: str
    flights: tuple[EventRead, ...]

    @property
    def first(self) -> EventRead:
        return next(each for each in self.flights if each.target.takes_entries)

    @property
    def name(self) -> str:
        """The event's name or, for several flights, the words that their names begin with."""
        names = [each.state.terms.name for each in self.flights]
        shared: list[str] = []
        for words in zip(*(name.split() for name in names), strict=False):
            if len(set(words)) > 1:
                break
            shared.append(words[0])
        if len(set(names)) > 1:
            while shared and (
                shared[-1].casefold() in ("flight", "day", "tag") or not any(map(str.isalnum, shared[-1]))
            ):
                shared.pop()
        return " ".join(shared).rstrip(",") or names[0]


def read_known(recent: Iterable[str], opened: Sequence[EventRead]) -> list[EventRead]:
    """Add the latest events that are not open to those that are. This is for a worker."""
    events = {each.event_id: each for each in opened}
    open_files = {each.path.resolve() for each in opened}
    for path in library.known_events(recent)[:_FILES_READ]:
        if path.resolve() not in open_files:
            with suppress(Refusal), library.open_event(path, read_only=True) as director:
                events.setdefault(director.journal.event_id, EventRead.of(director))
    return list(events.values())


def candidates(satellite: EventRead, events: Iterable[EventRead]) -> list[Candidate]:
    """List the events in the satellite's currency that cost something and still take entries."""
    by_key: dict[str, list[EventRead]] = {}
    for each in events:
        if each.key != satellite.key and each.state.terms.currency == satellite.state.terms.currency:
            by_key.setdefault(each.key, []).append(each)
    return [
        Candidate(key, tuple(flights))
        for key, flights in by_key.items()
        if any(each.target.takes_entries for each in flights) and all(each.target.price for each in flights)
    ]


def aimed_plan(state: State, target: Candidate | None) -> PrizePlan:
    """Make a satellite's plan for a target, or for none. Tickets that are issued keep their value."""
    plan = state.terms.prize_plan
    if target is None:
        return replace(plan, target="")
    seat = plan.seat if state.handed.tickets else target.first.target.price
    return PrizePlan(kind="satellite", seat=seat, tickets=True, seat_in=target.name, target=target.key)


def naming(state: State, target: Candidate | None) -> SetPrizePlan:
    """Make the command that names a target, and write down where its flights are."""
    if target:
        ticket_links.joined(ticket_links.read(), target.key, {}, {each.event_id: each.link for each in target.flights})
    return SetPrizePlan(aimed_plan(state, target))
