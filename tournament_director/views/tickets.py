"""Seat tickets: one for each sale, under the number of its receipt."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple, Self

from msgspec import Struct

from tournament_director.base.i18n import _
from tournament_director.tournament.cash.sales import Item, item_of
from tournament_director.tournament.cash.till_book import booking_of
from tournament_director.tournament.commands import Undo
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.state import Entry, Method, State
from tournament_director.tournament.seating.balancing import room_is_full
from tournament_director.tournament.timeline import Action, Record, Timeline
from tournament_director.wording import phrases


class SaleId(NamedTuple):
    entry: int
    purchase: int | None = None  # among the entry's purchases; None is the entry itself


class Ticket(Struct, frozen=True):
    number: int
    sale: SaleId
    item: Item
    price: int
    method: Method
    chips: int
    at: datetime
    device: str  # the phone that made the sale; empty for the console
    price_name: str = ""


class TicketBook(Struct, frozen=True):
    """An event's actions at one moment, from which any thread can read the tickets."""

    records: Sequence[Record] = ()  # the timeline's own, which only ever grow
    version: int = 0  # how many of them there were

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        return cls(timeline.records, timeline.version)

    def tickets(self, state: State, wanted: Collection[SaleId] = ()) -> list[Ticket]:
        """List the tickets of these sales, or of all. A sale that was undone or refunded leaves a gap."""
        found, bought = list[Ticket](), Counter[int]()
        records = self.records[: self.version]
        # A record's own mark of being undone may have changed since, so its last undo or redo is asked.
        undone = {id(record.subject): record.action.made_by(Undo) for record in records if record.subject}
        for record in records:
            if undone.get(id(record)):
                continue
            sold = (event for event in record.action.events if isinstance(event, ev.Entered | ev.Bought))
            for event in sold:
                sale = SaleId(event.entry, bought[event.entry] if isinstance(event, ev.Bought) else None)
                bought[event.entry] += sale.purchase is not None
                if (not wanted or sale in wanted) and stands(state, sale):
                    found.append(_ticket(state, sale, record.action))
        return found


def _ticket(state: State, sale: SaleId, action: Action) -> Ticket:
    entry = state.entries[sale.entry]
    if sale.purchase is None:
        price, method, chips = entry.price, entry.method, entry.chips
    else:
        extra = entry.purchases[sale.purchase]
        price, method, chips = extra.cost, extra.method, extra.chips
    number = booking_of(state, *sale).number
    item, name = item_of(state, entry, sale.purchase), entry.price_name if sale.purchase is None else ""
    return Ticket(number, sale, item, price, method, chips, action.at, action.device, name)


def stands(state: State, sale: SaleId) -> bool:
    """Tell whether a sale was made, and is neither undone nor refunded."""
    entry = state.entries.get(sale.entry)
    if entry is None or entry.status == "withdrawn" or state.phase == "cancelled":
        return False
    return sale.purchase is None or (sale.purchase < len(entry.purchases) and not entry.purchases[sale.purchase].void)


def sold_in(action: Action, after: State) -> list[SaleId]:
    """List the sales that an action has just made. An undo or a redo makes none."""
    left = Counter(event.entry for event in action.events if isinstance(event, ev.Bought))
    sales = []
    for event in action.events:
        if isinstance(event, ev.Entered):
            sales.append(SaleId(event.entry))
        elif isinstance(event, ev.Bought):
            sales.append(SaleId(event.entry, len(after.entries[event.entry].purchases) - left[event.entry]))
            left[event.entry] -= 1
    return sales


def tickets_of(record: Record, after: State) -> list[Ticket]:
    """List the tickets of the sales that an action has just made."""
    return [_ticket(after, sale, record.action) for sale in sold_in(record.action, after)]


def where_to_go(state: State, entry: Entry, place_in_queue: int | None) -> list[str]:
    """Give the lines of a ticket that name its table and seat, or say why it has none."""
    if entry.seat:
        return [phrases.table_name(entry.seat.table), _("Seat {seat}").format(seat=entry.seat.seat)]
    if place_in_queue:
        return [_("Waiting list: no. {number}").format(number=place_in_queue)]
    waits = entry.status == "playing" and not state.over
    return [_("The seat draw is still to come.") if waits else _("No longer in play")]


def waiting_list(state: State) -> dict[int, int]:
    """Give each waiting entry's place in the queue. Those who only wait for a seat draw are no alternates."""
    queue = not state.bagged if state.phase == "running" else not state.over and state.floor and room_is_full(state)
    return {entry: number for number, entry in enumerate(state.waiting, 1)} if queue else {}
