"""The money that tickets move from a satellite's pool into another event. None of it passes through a till as cash."""

from collections.abc import Iterable

from msgspec import Struct

from ..model.goods import SeatTicket
from ..model.state import State
from ..model.transfers import TicketUse


class Transfer(Struct, frozen=True):
    """The tickets between this event and one other."""

    event_id: str  # of the other, like the name
    name: str
    count: int
    amount: int


def _by_event(tickets: Iterable[tuple[str, str, int]]) -> list[Transfer]:
    found: dict[str, Transfer] = {}
    for event_id, name, cents in sorted(tickets):
        was = found.get(event_id) or Transfer(event_id, name, 0, 0)
        found[event_id] = Transfer(event_id, name, was.count + 1, was.amount + cents)
    return sorted(found.values(), key=lambda each: each.name)


def transfers_in(state: State) -> list[Transfer]:
    """Add up the entries that tickets pay for, by satellite."""
    entries = (state.entries[entry] for entry in state.tickets_taken.values())
    return _by_event((each.ticket.event_id, each.ticket.name, each.price) for each in entries if each.ticket)


def tickets_used(state: State) -> list[tuple[SeatTicket, TicketUse]]:
    """List a satellite's tickets that were used, by number, each with where."""
    tickets = sorted(state.handed.tickets.values(), key=lambda ticket: ticket.number)
    return [(ticket, use) for ticket in tickets if (use := state.ticket_uses.get(ticket.code))]


def transfers_out(state: State) -> list[Transfer]:
    """Add up a satellite's tickets that were used, by event."""
    return _by_event((use.event_id, use.name, ticket.value) for ticket, use in tickets_used(state))


def tickets_unused(state: State) -> int:
    """Add up the value of a satellite's tickets that are issued and still owed."""
    return state.handed.in_tickets - sum(ticket.value for ticket, _use in tickets_used(state))
