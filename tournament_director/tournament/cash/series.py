"""The books of several events in one currency: what moved between them, their boxes, and a check of every cent.

The check has two sides that share no figure. One is what the tills counted and booked, and the other is what the
terms and results say the money is for. A count that is taken twice, or a flight corrected after its merge, parts them.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from ..model.booking import Method
from ..model.names import identity
from ..model.state import State
from ..play.flights import handed_on
from ..prizes.handing import claims
from .closing import closing
from .shared_box import Books, Box, closed_box
from .transfers import transfers_in, transfers_out

Held = Literal["counted", "floats", "other_events", "uncounted", "taken_out", "difference"] | Method
Due = Literal["fees", "withheld", "owed", "not_won", "tickets", "to_others", "from_others", "house"]


class Move(Struct, frozen=True):
    """Money that went from one event's books to another's. A side that is not on the sheet has no amount."""

    what: Literal["tickets", "flight"]
    source: str  # an event's name
    target: str  # empty: a day 2 that is not on the sheet
    sent: int | None
    received: int | None
    count: int = 0  # of tickets


def moves(books: Books) -> Iterator[Move]:
    """Yield each movement once. A ticket is used where its target says so: a satellite that is closed lags behind."""
    merged = set[str]()
    for state in books.values():
        name = state.terms.name
        for each in transfers_in(state):
            source = books.get(each.event_id)
            sent = each.amount if source else None
            yield Move("tickets", source.terms.name if source else each.name, name, sent, each.amount, each.count)
        for each in transfers_out(state):
            if each.event_id not in books:
                yield Move("tickets", name, each.name, each.amount, None, each.count)
        for flight in state.merged.flights if state.merged else ():
            source = books.get(flight.event_id)
            sent = None if source is None else 0 if flight.event_id in merged else handed_on(source).total
            merged.add(flight.event_id)
            yield Move("flight", flight.name, name, sent, flight.pool + flight.bounties)
    for event, state in books.items():
        if event not in merged and (total := handed_on(state).total):
            yield Move("flight", state.terms.name, "", total, None)


def boxes(books: Books) -> list[tuple[State, Box]]:
    """List every till's period that has money or a count, with its event. One that events shared comes once."""
    found: dict[tuple[str, str, int], tuple[State, Box]] = {}
    for event, state in books.items():
        for period in state.tills.periods:
            box = closed_box(period, books)
            holder = box.parts[0].share.event if box.parts else event
            if any(period.totals.values()) or period.closed or period.count.float or period.count.counted:
                found[holder, identity(period.till), box.period.number] = books[holder], box
    return list(found.values())


def money_held(books: Books) -> dict[Held, int]:
    """Say where the money is, from the tills' counts and bookings alone."""
    held = Counter[Held]()
    for _state, box in boxes(books):
        period = box.period
        if period.count.counted is None:
            held["uncounted"] += period.total("cash")
            continue
        held["counted"] += period.count.counted
        held["floats"] -= period.count.float
        held["other_events"] -= sum(part.share.cash for part in box.parts if part.state is None)
        held["difference"] -= period.difference() or 0
    for period in (each for state in books.values() for each in state.tills.periods):
        held["taken_out"] -= period.total("cash", "cash_in", "cash_out")
        for (_kind, method), cents in period.totals.items():
            if method not in ("cash", "ticket"):
                held[method] += cents
    return dict(held)


def is_decided(state: State) -> bool:
    """Tell whether an event is over, with no envelope left to draw and no tie for a ticket to break."""
    if not state.over or (state.envelopes and state.envelopes.due):
        return False
    return not (state.terms.prize_plan.tickets and any(claim.won.open_ticket for claim in claims(state)))


def money_due(books: Books) -> dict[Due, int]:
    """Say whose the money is, from terms and results. In a decided event, every prize must have its winner."""
    due = Counter[Due]()
    for state in books.values():
        sums = closing(state)
        due["fees"] += sums.ledger.fees
        due["withheld"] += sums.ledger.withheld
        due["owed"] += sums.owed + sums.tickets_owed
        due["not_won"] += sums.unclaimed if is_decided(state) else sums.undecided
        due["tickets"] += state.handed.in_tickets
        due["house"] -= sums.ledger.overlay + sums.ledger.added
    for move in moves(books):
        due["tickets"] -= (move.sent or 0) if move.what == "tickets" else 0
        due["to_others"] += (move.sent or 0) if move.received is None else 0
        due["from_others"] -= (move.received or 0) if move.sent is None else 0
    return dict(due)
