"""The four ledgers that the postings replace, kept to check the postings against."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base.i18n import _
from tournament_director.sheets.export_tables import Books
from tournament_director.tournament import commands as do
from tournament_director.tournament.cash.sales import Refund, Sale, item_of
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.events import PaymentSet, PrizePaid
from tournament_director.tournament.model.postings import Ledger
from tournament_director.tournament.model.state import Entry, Method, State
from tournament_director.tournament.prizes.payouts import payouts, unclaimed_bounties
from tournament_director.wording.money_events import SALES


def ledger_of(state):
    takings = state.takings
    if state.phase == "cancelled":
        taken = takings.collected - sum(state.unpaid.values())
        return Ledger(taken, refunded=taken)
    overlay = max(state.terms.guarantee - takings.prize_pool, 0) if state.entry_count else 0
    return replace(takings, prize_pool=takings.prize_pool + overlay, overlay=overlay) if overlay else takings


def _sales_of(state: State, entry: Entry, cancelled: bool) -> Iterator[Sale]:
    refund = entry.price if cancelled else entry.refund
    yield Sale(entry.id, None, item_of(state, entry, None), entry.price, refund, entry.method)
    for index, each in enumerate(entry.purchases):
        amount = each.price + each.fee
        yield Sale(entry.id, index, each.kind, amount, amount if each.void or cancelled else 0, each.method)


def sales(state: State, entries: Iterable[int] | None = None) -> list[Sale]:
    """In the order of entry."""
    chosen = sorted(state.entries if entries is None else entries)
    return [sale for entry in chosen for sale in _sales_of(state, state.entries[entry], state.phase == "cancelled")]


def sales_to(state: State, player: int) -> list[Sale]:
    return sales(state, (entry.id for entry in state.entries.values() if entry.player == player))


def refunds(state: State) -> list[Refund]:
    """One row a person who gets money back, in the order of entry. What was never paid is not handed back."""
    rows: dict[int, Refund] = {}
    cancelled = state.phase == "cancelled"
    for _number, entry in sorted(state.entries.items()):
        bought = [sale for sale in _sales_of(state, entry, cancelled=False) if sale.method != "unpaid"]
        paid, returned = sum(sale.amount for sale in bought), sum(sale.refund for sale in bought)
        if bought and (cancelled or entry.status == "withdrawn" or returned):
            row = rows.get(entry.player, Refund(entry.player, 0, 0, 0))
            due = paid - returned if cancelled else 0
            rows[entry.player] = Refund(entry.player, row.paid + paid, row.returned + returned, row.due + due)
    return list(rows.values())


def refundable(state: State) -> int:
    """What would go back if the event were cancelled now."""
    return sum(sale.amount - sale.refund for sale in sales(state) if sale.method != "unpaid")


class Closing(Struct, frozen=True, kw_only=True):
    ledger: Ledger
    sold: dict[str, tuple[int, int]]  # by item: how many, and for how much
    taken: dict[str, int]  # by method, less refunds, which go back the way that they came
    handed_out: dict[str, int]  # prizes and bounties, by method
    owed: int  # won and not yet handed out, less what has to come back
    undecided: int  # prizes and bounties that nobody has won yet
    unclaimed: int  # the part of that for which a knockout has to be named


def closing(state: State) -> Closing:
    sold, taken, ledger, rows = dict[str, tuple[int, int]](), Counter[str](), ledger_of(state), payouts(state)
    for sale in sales(state):
        if sale.struck and not sale.unpaid:
            continue
        count, amount = sold.get(sale.item, (0, 0))
        sold[sale.item] = count + 1, amount + sale.amount - sale.struck
        taken[sale.method] += sale.amount - sale.refund
    return Closing(
        ledger=ledger,
        sold=sold,
        taken=dict(taken),
        handed_out=dict(state.paid_by_method.items()),
        owed=sum(row.owed for row in rows),
        undecided=ledger.prize_pool + ledger.bounties - sum(row.prize + row.bounties for row in rows),
        unclaimed=0 if state.phase == "cancelled" else unclaimed_bounties(state),
    )


def ways_paid(timeline) -> dict[int, Counter[Method]]:
    """By player, what he was handed in each way."""
    paid: dict[int, Counter[Method]] = {}
    for record in timeline.records if timeline.state.paid else ():
        for event in record.action.events if record.undone_state is None else ():
            if isinstance(event, PrizePaid):
                paid.setdefault(event.player, Counter())[event.method] += event.amount
    return paid


def sales_set_off(timeline, player: int) -> dict[int, Sale]:
    """What was set against his prize, unless that was taken back since. By its number among his sales."""
    found: set[tuple[int, int | None]] = set()
    for record in timeline.records:
        if record.action.made_by(do.PayPrize) and record.undone_state is None:
            paid, *others = record.action.events
            if isinstance(paid, PrizePaid) and paid.player == player:
                sold = {(each.entry, each.index) for each in others if isinstance(each, PaymentSet)}
                found = found | sold if paid.amount > 0 else set()
    numbered = enumerate(sales_to(timeline.state, player), 1)
    return {number: sale for number, sale in numbered if (sale.entry, sale.index) in found and sale.method != "unpaid"}


class _Booking(NamedTuple):
    """Money that comes in is above zero."""

    at: datetime
    player: int
    kind: str
    item: str
    method: Method
    amount: int
    parts: tuple[int, int, int] | None = None  # prize pool, fee and bounty


def _bookings(books: Books) -> Iterator[_Booking]:
    """In the order of the evening, with prices and ways of paying as they were last corrected."""
    state, bought = books.state, Counter[int]()
    struck = {(sale.entry, sale.index): sale.unpaid for sale in sales(state) if sale.struck}

    def book(at: datetime, entry: int, index: int | None, sign: int, kept: int = 0) -> _Booking:
        """`kept` is what the house does not give back."""
        own = state.entries[entry]
        extra = None if index is None else own.purchases[index]
        pool, fee, bounty = (extra.price, extra.fee, 0) if extra else (own.buy_in, own.fee, own.bounty)
        if (entry, index) in struck:  # only a fee that the house keeps is left of it
            pool, fee, bounty, kept = 0, struck[entry, index] * (sign > 0), 0, 0
        parts = sign * pool, sign * (fee - kept), sign * bounty
        kind, item = _("Sale") if sign > 0 else _("Refund"), _(SALES[item_of(state, own, index)])
        return _Booking(at, own.player, kind, item, (extra or own).method, sum(parts), parts)

    def refund_all(at: datetime) -> Iterator[_Booking]:
        for number, own in sorted(state.entries.items()):
            if own.status != "withdrawn":
                yield book(at, number, None, -1)
            elif own.method != "unpaid" and (kept := own.price - own.refund):
                yield book(at, number, None, -1)._replace(amount=-kept, parts=(0, -kept, 0))
            yield from (book(at, number, index, -1) for index, each in enumerate(own.purchases) if not each.void)

    for at, event in ((action.at, event) for action in books.actions for event in action.events):
        match event:
            case ev.Entered(entry):
                yield book(at, entry, None, 1)
            case ev.Bought(entry):
                yield book(at, entry, bought[entry], 1)
                bought[entry] += 1
            case ev.Withdrew(entry, refund):
                yield book(at, entry, None, -1, state.entries[entry].price - refund)
            case ev.PurchaseVoided(entry, index):
                yield book(at, entry, index, -1)
            case ev.PrizePaid(player, amount, method):
                kind = _("Payout") if amount > 0 else _("Payout taken back")
                yield _Booking(at, player, kind, _("Winnings"), method, -amount)
            case ev.Cancelled() if state.phase == "cancelled":
                yield from refund_all(at)
