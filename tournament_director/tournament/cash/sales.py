"""The cash desk: all that was sold, how it was paid, refunds (house rules 3 and 4), and the sums at closing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from ..model.state import CashCount, Entry, Extra, Ledger, Method, State
from ..prizes.payouts import payouts, unclaimed_bounties

Item = Literal["entry", "reentry", Extra]


class Sale(Struct, frozen=True):
    entry: int
    index: int | None  # among the entry's purchases; None is the entry itself
    item: Item
    amount: int
    refund: int
    method: Method

    @property
    def kind(self) -> Literal["entry", Extra]:
        return "entry" if self.item == "reentry" else self.item

    @property
    def unpaid(self) -> int:
        return self.amount - self.refund if self.method == "unpaid" else 0

    @property
    def struck(self) -> int:
        """What was never paid is struck out, not refunded."""
        return self.refund if self.method == "unpaid" else 0


def item_of(state: State, entry: Entry, index: int | None) -> Item:
    if index is not None:
        return entry.purchases[index].kind
    standing = state.players[entry.player].entries
    return "reentry" if standing and standing[0] < entry.id else "entry"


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


class Refund(Struct, frozen=True):
    player: int
    paid: int
    returned: int  # already, on withdrawing
    due: int  # on top of that, because the event is cancelled


def refunds(state: State) -> list[Refund]:
    """One row a person who gets money back, in the order of entry. What was never paid is not handed back."""
    rows: dict[int, Refund] = {}
    cancelled = state.phase == "cancelled"
    for _, entry in sorted(state.entries.items()):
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

    def in_hand(self, method: Method) -> int:
        return self.taken.get(method, 0) - self.handed_out.get(method, 0)

    def due_in_box(self, count: CashCount) -> int:
        return self.in_hand("cash") + count.float

    def difference(self, count: CashCount) -> int | None:
        """Below zero, the box is short."""
        return None if count.counted is None else count.counted - self.due_in_box(count)


def closing(state: State) -> Closing:
    sold, taken, ledger, rows = dict[str, tuple[int, int]](), Counter[str](), state.ledger, payouts(state)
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
