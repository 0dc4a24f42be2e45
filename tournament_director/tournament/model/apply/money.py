"""Posts the money of sales, refunds and payouts, and corrections to it."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from .. import events as ev
from ..postings import Booking, Kind, Method, Posting, Postings, Source
from ..state import Entry


def _split(player: int, method: Method, source: Source, prize_pool: int, fee: int, bounty: int = 0) -> Booking:
    """Split a sale into postings. Every sale posts to the prize pool, so that a free one is in the books too."""
    booking: Booking = (Posting("prize_pool", player, prize_pool, method, source),)
    if fee:
        booking += (Posting("fees", player, fee, method, source),)
    if bounty:
        booking += (Posting("bounties", player, bounty, method, source),)
    return booking


def entries_sold(postings: Postings, entries: list[Entry], at: datetime) -> Postings:
    till = postings.tills.booking_at
    return postings.added(
        _split(
            entry.player,
            entry.method,
            Source(number, at, "sale", entry.id, till=till),
            entry.buy_in,
            entry.fee,
            entry.bounty,
        )
        for number, entry in enumerate(entries, postings.count + 1)
    )


def entry_refunded(postings: Postings, entry: Entry, refund: int, at: datetime) -> Postings:
    """What is not refunded stays with the house as a fee."""
    source, fee = postings.next_source(at, "refund", entry.id), refund - entry.buy_in - entry.bounty
    return postings.added([_split(entry.player, entry.method, source, -entry.buy_in, -fee, -entry.bounty)])


def purchase_booked(postings: Postings, entry: Entry, index: int, at: datetime) -> Postings:
    """Post the sale of a rebuy or add-on, or the refund of one that is void."""
    purchase = entry.purchases[index]
    kind: Kind = "refund" if purchase.void else "sale"
    source, sign = postings.next_source(at, kind, entry.id, index), -1 if purchase.void else 1
    parts = (sign * cents for cents in _price_parts(entry, index))
    return postings.added([_split(entry.player, purchase.method, source, *parts)])


def _price_parts(entry: Entry, index: int | None) -> tuple[int, ...]:
    if index is None:
        return entry.buy_in, entry.fee, entry.bounty
    return entry.purchases[index].price, entry.purchases[index].fee, entry.purchases[index].bounty


def repriced(postings: Postings, entries: dict[int, Entry], at: datetime) -> Postings:
    """Restate the sales of these entries, and of their purchases, at the prices that they now hold."""

    def restated(player: int) -> Iterator[Posting]:
        for posting in postings.by_player[player]:
            entry = entries.get(posting.source.entry)
            index = posting.source.index
            if entry is None or (index is not None and entry.purchases[index].void):
                yield posting
            elif posting.account == "prize_pool":
                yield from _split(player, posting.method, posting.source, *_price_parts(entry, index))

    return postings.corrected({entry.player: tuple(restated(entry.player)) for entry in entries.values()}, at)


def payment_set(postings: Postings, player: int, event: ev.PaymentSet, at: datetime) -> Postings:
    """Change a sale's payment method. A debt paid with a payout, at the same instant and by its method, is set off."""
    own = postings.by_player[player]
    last = own[-1]
    just_booked = last.source.number == postings.latest and last.source.at == at
    with_payout = just_booked and last.source.kind == "payout" and last.amount < 0

    def restated(posting: Posting) -> Posting:
        source = posting.source
        if (source.entry, source.index) != (event.entry, event.index):
            return posting
        if posting.method == "unpaid" or event.method == "unpaid":
            source = replace(source, set_off=last.source.number if with_payout and event.method == last.method else 0)
        return replace(posting, method=event.method, source=source)

    return postings.corrected({player: tuple(map(restated, own))}, at)


def prize_paid(postings: Postings, event: ev.PrizePaid, at: datetime) -> Postings:
    """Post winnings paid or handed back. Once some are handed back, no sale counts as paid out of them."""
    if event.amount < 0:
        own = (replace(each, source=replace(each.source, set_off=0)) for each in postings.by_player[event.player])
        postings = postings.corrected({event.player: tuple(own)}, at)
    source = replace(postings.next_source(at, "payout"), out_of_refund=event.out_of_refund)
    return postings.added([(Posting("winnings", event.player, -event.amount, event.method, source),)])
