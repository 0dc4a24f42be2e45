"""The players, the results and the cash book as tables, with one meaning a column."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple, Self

from tournament_director.base.i18n import N_, _, formats, pgettext
from tournament_director.tournament import commands as do
from tournament_director.tournament.cash.sales import item_of, sales
from tournament_director.tournament.model import events as ev
from tournament_director.tournament.model.state import Entry, Method, State
from tournament_director.tournament.prizes.payouts import knockouts, payouts
from tournament_director.tournament.prizes.standings import standings
from tournament_director.tournament.timeline import Action, Timeline
from tournament_director.wording.money_events import METHODS, SALES

Cell = str | int | Decimal | datetime | None  # a Decimal is money

_STATUS = {
    "playing": N_("still in"),
    "out": N_("out"),
    "disqualified": N_("disqualified"),
    "pulled": N_("no-show"),
    "withdrawn": N_("withdrawn"),
}


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[Cell]]


class Books(NamedTuple):
    """The event at one moment. It never changes, so another thread can read it."""

    state: State
    actions: Sequence[Action]  # without those undone

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        return cls(timeline.state, [record.action for record in timeline.records if record.undone_state is None])


def _money(state: State) -> Callable[[int], Decimal]:
    decimals = len(str(formats.minor_units(state.terms.currency))) - 1
    return lambda cents: Decimal(cents).scaleb(-decimals)


def _status(state: State, entry: Entry) -> str:
    if entry.status == "playing" and state.over:
        return _("winner") if state.phase == "finished" else _("cancelled")
    return _(_STATUS[entry.status])


def _entries_by_player(state: State) -> dict[int, list[Entry]]:
    entries: defaultdict[int, list[Entry]] = defaultdict(list)
    for number in sorted(state.entries):
        entries[state.entries[number].player].append(state.entries[number])
    return entries


def _bought(entries: Sequence[Entry]) -> list[int]:
    """Entries, rebuys and add-ons."""
    standing = [entry for entry in entries if entry.status != "withdrawn"]
    return [len(standing), *(sum(entry.bought(kind) for entry in standing) for kind in ("rebuy", "addon"))]


def _cost(state: State, entries: Sequence[Entry]) -> int:
    return 0 if state.phase == "cancelled" else sum(each.books.collected - each.books.refunded for each in entries)


def players(books: Books) -> Table:
    """One row a person, in the order of first entry, with those who withdrew."""
    state, money = books.state, _money(books.state)
    voidings = (event for action in books.actions if action.made_by(do.VoidEntry) for event in action.events)
    voided = {event.entry for event in voidings if isinstance(event, ev.Withdrew)}
    rows: list[list[Cell]] = []
    for number, own in _entries_by_player(state).items():
        player = state.players[number]
        last = state.entries[player.entries[-1]] if player.entries else own[-1]
        counted = state.stacks.get(last.id) if last.status == "playing" else None
        status = pgettext("export", "voided") if last.id in voided else _status(state, last)
        rows.append(
            [
                *(number, player.name, status, last.table, last.seat.seat if last.seat else None),
                *(counted.chips if counted else None, *_bought(own), money(_cost(state, own)), state.terms.currency),
            ]
        )
    header = [
        *(_("Player number"), _("Name"), _("Status"), pgettext("export", "Table"), pgettext("export", "Seat")),
        *(_("Chips last counted"), _("Entries"), _("Rebuys"), _("Add-ons"), _("Cost"), _("Currency")),
    ]
    return Table(_("Players"), header, rows)


def results(books: Books) -> Table:
    """Best first. Those still in have no place yet, but may have bounties or a share of a deal."""
    state, money = books.state, _money(books.state)
    placed = () if state.phase == "cancelled" else standings(state)
    places = {row.entry: row for row in placed}
    won, entries, knocked_out = {row.player: row for row in payouts(state)}, _entries_by_player(state), knockouts(state)
    exits = {entry: step for step in state.exits for entry in step.entries}
    still_in = [entry for entry in state.playing if entry not in places] if state.phase == "running" else []
    mornings = [action.at for action in books.actions if action.has(ev.DayOpened)]
    rows: list[list[Cell]] = []
    for entry in (*still_in, *places):
        player, standing, step = state.player_of(entry), places.get(entry), exits.get(entry)
        payout, cost = won.get(player.id), _cost(state, entries[player.id])
        prize, bounties, paid = (payout.prize, payout.bounties, payout.paid) if payout else (0, 0, 0)
        listed = standing.listed if standing and standing.listed is not None else prize
        rows.append(
            [
                *(standing.place if standing else None, player.id, player.name, _status(state, state.entries[entry])),
                *((step.at, step.level) if step else (None, None)),
                *([1 + sum(at <= step.at for at in mornings) if step else None] if mornings else ()),
                *(money(listed) if standing else None, money(prize), money(bounties), money(paid)),
                *_bought(entries[player.id]),
                *(knocked_out[player.id], money(cost), money(prize + bounties - cost)),
                state.terms.currency,
            ]
        )
    header = [
        *(pgettext("column", "Place"), _("Player number"), _("Name"), _("Status"), pgettext("column", "Out at")),
        *(pgettext("column", "Level"), *([pgettext("export", "Day")] if mornings else ())),
        *(_("Listed prize"), pgettext("column", "Prize"), _("Bounties won")),
        *(_("Handed out"), _("Entries"), _("Rebuys"), _("Add-ons"), pgettext("export", "Knockouts"), _("Cost")),
        *(pgettext("export", "Net"), _("Currency")),
    ]
    return Table(pgettext("export", "Results"), header, rows)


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


def cash_book(books: Books) -> Table:
    state, money = books.state, _money(books.state)
    rows: list[list[Cell]] = [
        [
            *(row.at, row.player, state.players[row.player].name, row.kind, row.item, _(METHODS[row.method])),
            money(row.amount),
            *(map(money, row.parts) if row.parts else (None, None, None)),
            state.terms.currency,
        ]
        for row in _bookings(books)
        if row.amount or row.method != "unpaid"
    ]
    header = [
        *(pgettext("export", "Time"), _("Player number"), _("Name"), _("Booking"), pgettext("export", "For")),
        *(_("Paid by"), _("Amount"), _("Of that prize pool"), _("Of that fee"), _("Of that bounty"), _("Currency")),
    ]
    return Table(_("Cash book"), header, rows)
