"""Records at which till money moves, the cash that is put in and taken out, counts and closings."""

from datetime import datetime
from typing import assert_never

from msgspec.structs import replace

from .. import events as ev
from ..booking import TillLine
from ..postings import Postings
from ..tills import Closing, Period, Tills


def recorded(postings: Postings, event: ev.TillEvent, at: datetime) -> Postings:
    tills = postings.tills
    match event:
        case ev.BookingAt(till, receipt):
            return replace(postings, count=receipt - 1, tills=replace(tills, booking_at=till))
        case ev.TillTaken(till):
            return replace(postings, tills=replace(tills, at_console=till))
        case ev.CashMoved():
            return _cash_moved(postings, event, at)
        case ev.CashCounted(count, till):
            counted = replace(tills.current(till), count=count)
            return replace(postings, tills=replace(tills, open={**tills.open, till: counted}))
        case ev.TillClosed():
            return replace(postings, tills=_closed(tills, event, postings.count, at))
        case ev.TillRecounted():
            return replace(postings, tills=_recounted(tills, event, at))
        case _:
            assert_never(event)


def _closed(tills: Tills, event: ev.TillClosed, until: int, at: datetime) -> Tills:
    till, sharing = event.till, event.sharing
    until = min(until, sharing.shares[sharing.own].until) if sharing else until
    counted = tills.moved((till, kind, method, -cents) for kind, method, cents in event.carried).current(till)
    period = _signed(
        replace(counted, until=until, sharing=sharing), Closing(at, event.count, event.cashier, event.note)
    )
    others = {name: each for name, each in tills.open.items() if name != till}
    return replace(tills, open=others, closed=(*tills.closed, period)).moved((till, *each) for each in event.carried)


def _signed(period: Period, closing: Closing) -> Period:
    return replace(period, count=closing.count, closings=(*period.closings, closing))


def _recounted(tills: Tills, event: ev.TillRecounted, at: datetime) -> Tills:
    recount, meant = Closing(at, event.count, event.cashier, event.reason), (event.till, event.period)
    closed = (_signed(each, recount) if (each.till, each.number) == meant else each for each in tills.closed)
    return replace(tills, closed=tuple(closed))


def _cash_moved(postings: Postings, event: ev.CashMoved, at: datetime) -> Postings:
    """Book cash in or out. From one till to another it is one receipt, with a line at each."""
    number, tills = postings.count + 1, postings.tills
    for till, other, amount in ((event.out_of, event.into, -event.amount), (event.into, event.out_of, event.amount)):
        if till is not None:
            line = TillLine(number, at, "cash_in" if amount > 0 else "cash_out", till, {(None, "cash"): amount})
            moves = tills.cash_moves.push_front(replace(line, reason=event.reason, other_till=other))
            tills = replace(tills.moved([(till, line.kind, "cash", amount)]), cash_moves=moves)
    return replace(postings, count=number, tills=tills)
