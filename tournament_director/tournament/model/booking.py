"""What the books are made of: postings, the booking that they belong to, and that booking as its till holds it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Literal

from msgspec import Struct

# "unknown" is an imported payment's. A satellite's "ticket" is a transfer from its books, and nobody can choose it.
Method = Literal["cash", "card", "transfer", "voucher", "ticket", "unpaid", "unknown"]
NOT_HANDED_OVER = ("unpaid", "ticket")  # such a sale is struck out, and never refunded
Account = Literal["prize_pool", "fees", "bounties", "winnings"]
Kind = Literal["sale", "refund", "cancellation", "payout"]
TillKind = Literal[Kind, "collection", "correction", "cash_in", "cash_out"]
Amounts = Mapping[tuple[Account | None, Method], int]  # cash that is put in or taken out has no account

MAIN_TILL = ""  # the console's own; every other till has a name


class Source(Struct, frozen=True, gc=False):
    """The booking that postings belong to. A refund names the sale that it takes back."""

    number: int  # of its receipt: it rises through the evening, with gaps where a booking was undone
    at: datetime
    kind: Kind
    entry: int = 0  # a payout has none
    index: int | None = None  # among the entry's purchases; None is the entry itself
    set_off: int = 0  # the number of the payout out of which the sale was paid
    till: str = MAIN_TILL
    out_of_refund: bool = False  # winnings that came back by being kept out of a refund


class Posting(Struct, frozen=True, gc=False):
    """An amount on one account. Money that comes in is above zero."""

    account: Account
    player: int
    amount: int
    method: Method
    source: Source


Booking = tuple[Posting, ...]  # those with one source
BookingKey = tuple[int, int, int]


def key_of(source: Source) -> BookingKey:
    """Tell bookings apart and put them in order. The refunds of a cancellation share their number."""
    return source.number, source.entry, -1 if source.index is None else source.index


class TillLine(Struct, frozen=True):
    """One line of a till's book. Once its period is closed, it never changes."""

    number: int  # of its receipt
    at: datetime
    kind: TillKind
    till: str
    amounts: Amounts
    player: int = 0
    entry: int = 0
    index: int | None = None
    corrects: int = 0  # the number of the earlier receipt that it collects, corrects or takes back
    corrects_closed: bool = False  # that receipt was locked by then
    reason: str = ""  # for cash in and out
    other_till: str | None = None  # where that cash came from, or went

    @property
    def by_method(self) -> dict[Method, int]:
        sums: dict[Method, int] = {}
        for (_account, method), amount in self.amounts.items():
            sums[method] = sums.get(method, 0) + amount
        return {method: amount for method, amount in sums.items() if amount}


def summed(*parts: Amounts) -> Amounts:
    """Add amounts up, and leave out those that come to nothing."""
    sums: dict[tuple[Account | None, Method], int] = {}
    for part in parts:
        for key, amount in part.items():
            sums[key] = sums.get(key, 0) + amount
    return {key: amount for key, amount in sums.items() if amount}
