"""All of an event's money as one list of postings, indexed by player and with running totals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace
from rpds import HashTrieMap, HashTrieSet

from .booking import NOT_HANDED_OVER as NOT_HANDED_OVER
from .booking import Account as Account
from .booking import Booking as Booking
from .booking import BookingKey, key_of
from .booking import Kind as Kind
from .booking import Method as Method
from .booking import Posting as Posting
from .booking import Source as Source
from .maps import merged, tallied
from .tills import Change, Tills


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

    count: int = 0  # the last receipt number
    latest: int = 0  # that of the last sale, refund or payout
    by_player: HashTrieMap[int, tuple[Posting, ...]] = HashTrieMap()
    totals: Mapping[tuple[Kind, Account, Method], int] = {}
    debts: HashTrieMap[int, int] = HashTrieMap()  # by player
    paid: HashTrieMap[int, int] = HashTrieMap()  # winnings handed over, by player
    refunded: HashTrieSet[int] = HashTrieSet()  # players
    cancellation: Source | None = None
    tills: Tills = Tills()

    def __iter__(self) -> Iterator[Posting]:
        """Yield all postings in the order of the evening."""
        everything = (posting for player in self.by_player for posting in self.of(player))
        return iter(sorted(everything, key=lambda each: (each.source.number, each.source.entry)))

    def of(self, player: int) -> tuple[Posting, ...]:
        own = self.by_player.get(player) or ()
        return (*own, *_given_back(own, self.cancellation)) if self.cancellation else own

    def next_source(self, at: datetime, kind: Kind, entry: int = 0, index: int | None = None) -> Source:
        """Give the next booking its number and its till."""
        return Source(self.count + 1, at, kind, entry, index, till=self.tills.booking_at)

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
                refunded -= amount if kind != "sale" and method not in NOT_HANDED_OVER else 0
        held = accounts["fees"], accounts["prize_pool"], accounts["bounties"]
        return Ledger(accounts.total() + refunded, refunded, *held)

    def _totals(self) -> Iterator[tuple[tuple[Kind, Account, Method], int]]:
        for (kind, account, method), amount in self.totals.items():
            yield (kind, account, method), amount
            if self.cancellation and kind != "payout":
                yield ("cancellation", account, method), -amount

    def added(self, bookings: Iterable[Booking]) -> Postings:
        """Append bookings, which are numbered on from `count` and made at the till that is booking."""
        lists: dict[int, tuple[Posting, ...]] = {}
        new: list[Posting] = []
        for booking in bookings:
            player = booking[0].player
            lists[player] = (lists.get(player) or self.by_player.get(player) or ()) + booking
            new += booking
        if not new:
            return self
        after, till, last = self._with(lists, (), new), self.tills.booking_at, new[-1].source.number
        keys = {(each.source.kind, each.account, each.method) for each in new}
        moved = ((till, key[0], key[2], after.totals[key] - self.totals.get(key, 0)) for key in keys)
        return replace(after, count=last, latest=last, tills=self.tills.moved(moved))

    def corrected(self, lists: Mapping[int, tuple[Posting, ...]], at: datetime) -> Postings:
        """Put these lists in place of the same players' postings, and book what that changes at the tills."""
        gone = chain.from_iterable(self.by_player[player] for player in lists)
        after = self._with(lists, gone, chain.from_iterable(lists.values()))
        changes = (change for player in sorted(lists) for change in _changes(self.of(player), after.of(player)))
        tills, count = self.tills.restated(changes, self.count, at)
        return replace(after, count=count, tills=tills)

    def cancelled(self, at: datetime) -> Postings:
        source = self.next_source(at, "cancellation")
        held = ((method, amount) for (kind, _, method), amount in self.totals.items() if kind != "payout")
        tills = self.tills.moved((source.till, source.kind, method, -amount) for method, amount in held)
        return replace(self, count=source.number, cancellation=source, debts=HashTrieMap(), tills=tills)

    def _with(
        self, lists: Mapping[int, tuple[Posting, ...]], gone: Iterable[Posting], new: Iterable[Posting]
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
        return replace(
            self, by_player=merged(self.by_player, lists), totals=totals, debts=debts, paid=paid, refunded=refunded
        )


def _changes(before: Sequence[Posting], after: Sequence[Posting]) -> Iterator[Change]:
    """Yield by how much each of one player's bookings is restated."""
    found: dict[BookingKey, tuple[Posting, dict[tuple[Account, Method], int]]] = {}
    for postings, sign in ((before, -1), (after, 1)):
        for posting in postings:
            _, sums = found.setdefault(key_of(posting.source), (posting, {}))
            sums[posting.account, posting.method] = (
                sums.get((posting.account, posting.method), 0) + sign * posting.amount
            )
    for first, sums in found.values():
        if any(sums.values()):
            yield first.source, first.player, {key: amount for key, amount in sums.items() if amount}


def _given_back(own: Sequence[Posting], cancellation: Source) -> Iterator[Posting]:
    """Refund what is left of each of a player's sales (house rule 4)."""
    returned = {(p.source.entry, p.source.index, p.account): p.amount for p in own if p.source.kind == "refund"}
    for posting in own:
        sale = posting.source
        if sale.kind == "sale":
            back = returned.get((sale.entry, sale.index, posting.account))
            if (left := posting.amount + (back or 0)) or back is None:
                yield replace(posting, amount=-left, source=replace(cancellation, entry=sale.entry, index=sale.index))
