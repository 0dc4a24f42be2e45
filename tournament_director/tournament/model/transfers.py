"""A satellite's tickets between two events: what each file keeps of the other, and what the venue tells the rules.

The entry in the target is the truth. The satellite only notes it.
"""

from collections.abc import Mapping

from msgspec import Struct


class TicketRef(Struct, frozen=True, forbid_unknown_fields=True):
    """A ticket, as the event that it pays for keeps it."""

    event_id: str  # of the satellite, like the name
    name: str
    number: int
    code: str


class TicketUse(Struct, frozen=True, forbid_unknown_fields=True):
    """The event in which a ticket was used, as its satellite keeps it."""

    event_id: str
    name: str


class Offered(Struct, frozen=True):
    """A ticket that is good for an entry."""

    ticket: TicketRef
    holder: str
    member: str
    value: int
    currency: str


class Target(Struct, frozen=True):
    """An event, or one flight of it, that a satellite's tickets are for."""

    event_id: str
    name: str
    path: str
    price: int
    currency: str
    takes_entries: bool  # it is neither over nor bagged


class TicketNews(Struct, frozen=True):
    """What other events know of an event's tickets. It is never journalled, and is empty outside a venue."""

    offered: tuple[Offered, ...] = ()  # to a target: the tickets that no other event has taken
    unread: tuple[str, ...] = ()  # the flights that may have taken one, and whose files cannot be read
    targets: tuple[Target, ...] = ()  # to a satellite, like `used`
    used: Mapping[str, TicketUse] = {}  # by code


def shared_out(value: int, buy_in: int, bounty: int) -> tuple[int, int, int]:
    """Split a ticket's value into buy-in, fee and bounty. Any difference from the price falls on the fee first."""
    bounty = min(bounty, value)
    buy_in = min(buy_in, value - bounty)
    return buy_in, value - bounty - buy_in, bounty
