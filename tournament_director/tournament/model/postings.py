"""All of an event's money as one list of postings, indexed by player and with running totals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from itertools import chain
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from .maps import merged, tallied

Method = Literal["cash", "card", "transfer", "voucher", "unpaid"]
Account = Literal["prize_pool", "fees", "bounties", "winnings"]
Kind = Literal["sale", "refund", "cancellation", "payout"]


class Source(Struct, frozen=True, gc=False):
    """The booking that postings belong to. A refund names the sale that it takes back."""

    number: int  # in the order of the evening
    at: datetime
    kind: Kind
    entry: int = 0  # a payout has none
    index: int | None = None  # among the entry's purchases; None is the entry itself
    set_off: int = 0  # the number of the payout out of which the sale was paid


class Posting(Struct, frozen=True, gc=False):
    """An amount on one account. Money that comes in is above zero."""

    account: Account
    player: int
    amount: int
    method: Method
    source: Source


Booking = tuple[Posting, ...]  # those with one source


class Ledger(Struct, frozen=True):
    """The event's totals: collected + overlay + added = refunded + fees + withheld + prize_pool + bounties."""

    collected: int = 0
    refunded: int = 0
    fees: int = 0
    prize_pool: int = 0
    bounties: int = 0
    overlay: int = 0  # what the house adds to meet its guarantee
    withheld: int = 0  # by the deductions
    added: int = 0


class Postings(Struct, frozen=True, dict=True):
    """All postings and their totals. A cancellation's refunds are derived on reading, so it is quick in any field."""

    count: int = 0  # of bookings
    by_player: HashTrieMap[int, tuple[Posting, ...]] = HashTrieMap()
    totals: Mapping[tuple[Kind, Account, Method], int] = {}
    debts: HashTrieMap[int, int] = HashTrieMap()  # by player
    paid: HashTrieMap[int, int] = HashTrieMap()  # winnings handed over, by player
    refunded: HashTrieSet[int] = HashTrieSet()  # players
    cancellation: Source | None = None

    def __iter__(self) -> Iterator[Posting]:
        """Yield all postings in the order of the evening."""
        everything = (posting for player in self.by_player for posting in self.of(player))
        return iter(sorted(everything, key=lambda each: (each.source.number, each.source.entry)))

    def of(self, player: int) -> tuple[Posting, ...]:
        own = self.by_player.get(player) or ()
        return (*own, *_given_back(own, self.cancellation)) if self.cancellation else own

    def by_method(self, *kinds: Kind) -> dict[Method, int]:
        """Add up the bookings of these kinds."""
        sums = Counter[Method]()
        for (kind, _, method), amount in self._totals():
            if kind in kinds:
                sums[method] += amount
        return {method: amount for method, amount in sums.items() if amount}

    @cached_property
    def ledger(self) -> Ledger:
        """The totals, before deductions, guarantee and added money. What was never paid is not refunded."""
        accounts, refunded = Counter[Account](), 0
        for (kind, account, method), amount in self._totals():
            if kind != "payout":
                accounts[account] += amount
                refunded -= amount if kind != "sale" and method != "unpaid" else 0
        held = accounts["fees"], accounts["prize_pool"], accounts["bounties"]
        return Ledger(accounts.total() + refunded, refunded, *held)

    def _totals(self) -> Iterator[tuple[tuple[Kind, Account, Method], int]]:
        for (kind, account, method), amount in self.totals.items():
            yield (kind, account, method), amount
            if self.cancellation and kind != "payout":
                yield ("cancellation", account, method), -amount

    def added(self, bookings: Iterable[Booking]) -> Postings:
        """Append bookings, which are numbered on from `count`."""
        lists: dict[int, tuple[Posting, ...]] = {}
        new: list[Posting] = []
        for booking in bookings:
            player = booking[0].player
            lists[player] = (lists.get(player) or self.by_player.get(player) or ()) + booking
            new += booking
        return self._with(lists, (), new, new[-1].source.number) if new else self

    def corrected(self, lists: Mapping[int, tuple[Posting, ...]]) -> Postings:
        """Put these lists in place of the same players' postings."""
        gone = chain.from_iterable(self.by_player[player] for player in lists)
        return self._with(lists, gone, chain.from_iterable(lists.values()), self.count)

    def cancelled(self, at: datetime) -> Postings:
        source = Source(self.count + 1, at, "cancellation")
        return replace(self, count=source.number, cancellation=source, debts=HashTrieMap())

    def _with(
        self, lists: Mapping[int, tuple[Posting, ...]], gone: Iterable[Posting], new: Iterable[Posting], count: int
    ) -> Postings:
        totals, debts, paid, refunded = dict(self.totals), self.debts, self.paid, self.refunded
        for postings, sign in ((gone, -1), (new, 1)):
            for posting in postings:
                kind = posting.source.kind
                key = kind, posting.account, posting.method
                totals[key] = totals.get(key, 0) + sign * posting.amount
                if kind == "payout":
                    paid = tallied(paid, posting.player, -sign * posting.amount)
                elif kind == "refund":
                    refunded = refunded.insert(posting.player)
                if posting.method == "unpaid" and not self.cancellation:
                    debts = tallied(debts, posting.player, sign * posting.amount)
        return Postings(count, merged(self.by_player, lists), totals, debts, paid, refunded, self.cancellation)


def _given_back(own: Sequence[Posting], cancellation: Source) -> Iterator[Posting]:
    """Refund what is left of each of a player's sales (house rule 4)."""
    returned = {(p.source.entry, p.source.index, p.account): p.amount for p in own if p.source.kind == "refund"}
    for posting in own:
        sale = posting.source
        if sale.kind == "sale":
            back = returned.get((sale.entry, sale.index, posting.account))
            if (left := posting.amount + (back or 0)) or back is None:
                yield replace(posting, amount=-left, source=replace(cancellation, entry=sale.entry, index=sale.index))
