"""One cash box for several events. Each keeps its own book, and the one that closes the box holds its count."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from ..model import events as ev
from ..model.apply import apply
from ..model.booking import Method, TillKind
from ..model.state import State
from ..model.tills import CashCount, Closing, Period, Share, Sharing
from .till_book import till_lines

Books = Mapping[str, State]  # by event id


class Part(Struct, frozen=True):
    """An event's share of a box, with the book behind it if that can be read."""

    share: Share
    state: State | None = None
    period: Period | None = None


class Box(Struct, frozen=True):
    """A till as the cashier has it in his hands."""

    period: Period  # with the money of all its events, and the float and counts of the whole box
    parts: tuple[Part, ...] = ()  # none if it serves one event; else the first books the count
    missing: tuple[str, ...] = ()  # the names of events that may have money in it, and cannot be read


def period_of(state: State, till: str, number: int) -> Period:
    """Find a closed period by its number, or else the till's current one."""
    till = state.tills.called(till)
    closed = (each for each in state.tills.closed if (each.till, each.number) == (till, number))
    return next(closed, None) or state.tills.current(till)


def awaits_count(state: State, period: Period) -> bool:
    """Tell whether a period's money is still in the box. An event that is over and was counted by itself is done."""
    counted = state.over and period.count.counted is not None
    return not (period.closed or counted) and bool(period.totals or period.count.float)


def open_box(event: str, till: str, books: Books) -> Box:
    """Put an event's open period together with those of the same name and currency in the other books."""
    state = books[event]
    own = state.tills.current(till)
    found = [(event, state, own)]
    for key, other in books.items():
        period = other.tills.current(other.tills.called(till))
        if key != event and other.terms.currency == state.terms.currency and awaits_count(other, period):
            found.append((key, other, period))
    if len(found) == 1 or (state.over and own.count.counted is not None):
        return Box(own)
    parts = tuple(
        Part(Share(key, each.terms.name, period.number, each.postings.count, period.total("cash")), each, period)
        for key, each, period in found
    )
    return Box(replace(_joined(own, parts), count=CashCount(sum(each[2].count.float for each in found))), parts)


def closed_box(period: Period, books: Books) -> Box:
    """Give the box in which a period was closed. Without the book that holds its count, that is the period alone."""
    if not period.sharing or period.sharing.shares[0].event not in books:
        return Box(period)
    parts = tuple(_part(share, period.till, books.get(share.event)) for share in period.sharing.shares)
    first = parts[0].period
    if not (first and first.sharing):
        return Box(period)
    closings = tuple(replace(each, count=first.whole(each.count)) for each in first.closings)
    return Box(replace(_joined(first, parts), count=closings[-1].count, closings=closings, sharing=None), parts)


def _part(share: Share, till: str, state: State | None) -> Part:
    return Part(share, state, period_of(state, till, share.period)) if state else Part(share)


def _joined(first: Period, parts: tuple[Part, ...]) -> Period:
    """Add the other events' money to a period. Their cash is taken from the shares, which a closing has fixed."""
    totals = Counter(first.totals)
    for part in parts[1:]:
        totals["sale", "cash"] += part.share.cash
        if part.period:
            totals.update({key: cents for key, cents in part.period.totals.items() if key[1] != "cash"})
    return replace(first, totals=dict(totals))


def closings_owed(event: str, state: State, others: Iterable[State]) -> Iterator[tuple[str, Sharing, Closing]]:
    """Yield each closing in another book that took in a period which this one still has open, with the till."""
    for period in (each for other in others for each in other.tills.closed):
        if period.sharing and not period.sharing.own:
            till = state.tills.called(period.till)
            for index, share in enumerate(period.sharing.shares[1:], 1):
                if share.event == event and share.period == state.tills.current(till).number:
                    yield till, replace(period.sharing, own=index), period.closings[0]


def share_closed(state: State, till: str, sharing: Sharing, cashier: str) -> ev.TillClosed:
    """Close an event's share of a box that another has counted. What was booked since begins the next period."""
    share, later = sharing.shares[sharing.own], Counter[tuple[TillKind, Method]]()
    if state.postings.count > share.until:
        for line in till_lines(state, replace(state.tills.current(till), after=share.until)):
            later.update({(line.kind, method): cents for method, cents in line.by_method.items()})
    carried = tuple((kind, method, cents) for (kind, method), cents in later.items())
    return ev.TillClosed(till, CashCount(0, share.cash), cashier, "", sharing, carried)


def caught_up(books: Books) -> dict[str, State]:
    """Give the books as they are once each has the closings that it is owed. Nothing is written."""
    found = dict(books)
    for event in books:
        while owed := next(closings_owed(event, found[event], books.values()), None):
            till, sharing, closing = owed
            found[event] = apply(found[event], share_closed(found[event], till, sharing, closing.cashier), closing.at)
    return found
