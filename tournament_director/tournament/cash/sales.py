"""All that was sold to a player and how it was paid, read from his postings."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..model.booking import NOT_HANDED_OVER
from ..model.state import Entry, Extra, Method, State

Item = Literal["entry", "reentry", Extra]


class Sale(Struct, frozen=True):
    entry: int
    index: int | None  # among the entry's purchases; None is the entry itself
    item: Item
    amount: int
    refund: int
    method: Method
    price_name: str = ""

    @property
    def kind(self) -> Literal["entry", Extra]:
        return "entry" if self.item == "reentry" else self.item

    @property
    def unpaid(self) -> int:
        return self.amount - self.refund if self.method == "unpaid" else 0

    @property
    def struck(self) -> int:
        """The amount that is struck out, not refunded, because it was never paid or a ticket paid it."""
        return self.refund if self.method in NOT_HANDED_OVER else 0


def item_of(state: State, entry: Entry, index: int | None) -> Item:
    if index is not None:
        return entry.purchases[index].kind
    standing = state.players[entry.player].entries
    return "reentry" if standing and standing[0] < entry.id else "entry"


def sales_to(state: State, player: int) -> list[Sale]:
    """List all that a player has bought, entry by entry."""
    found: dict[tuple[int, int], Sale] = {}
    for posting in state.postings.of(player):
        source = posting.source
        if source.kind == "payout":
            continue
        key = source.entry, -1 if source.index is None else source.index
        amount, refund = (posting.amount, 0) if source.kind == "sale" else (0, -posting.amount)
        if sale := found.get(key):
            found[key] = replace(sale, amount=sale.amount + amount, refund=sale.refund + refund)
        else:
            entry = state.entries[source.entry]
            item, name = item_of(state, entry, source.index), entry.price_name if source.index is None else ""
            found[key] = Sale(source.entry, source.index, item, amount, refund, posting.method, name)
    return [found[key] for key in sorted(found)]


def sales(state: State, entries: Iterable[int] | None = None) -> list[Sale]:
    """List the sales of these entries, or of all, in the order of entry."""
    chosen = set(state.entries if entries is None else entries)
    players = {state.entries[entry].player for entry in chosen}
    found = (sale for player in players for sale in sales_to(state, player) if sale.entry in chosen)
    return sorted(found, key=lambda sale: sale.entry)


def sales_set_off(state: State, player: int) -> dict[int, Sale]:
    """Return the sales that were paid out of a player's winnings, by their number among his sales."""
    found = {(each.source.entry, each.source.index) for each in state.postings.of(player) if each.source.set_off}
    numbered = enumerate(sales_to(state, player), 1)
    return {number: sale for number, sale in numbered if (sale.entry, sale.index) in found}


def winnings_paid(state: State, player: int) -> Counter[Method]:
    """Add up the winnings that a player was handed, by payment method."""
    paid = Counter[Method]()
    for posting in state.postings.of(player):
        if posting.account == "winnings":
            paid[posting.method] -= posting.amount
    return paid
