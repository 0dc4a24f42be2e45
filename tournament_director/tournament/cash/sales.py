"""The cash desk: all that was sold, how it was paid, refunds (house rules 3 and 4), and the sums at closing."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, partial
from operator import attrgetter, is_
from typing import Literal, NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import replace

from ..model.maps import as_dict
from ..model.postings import Account, Kind, Posting, Postings
from ..model.state import CashCount, Entry, Extra, Method, State
from ..prizes.payout_structure import current_prizes
from ..prizes.payouts import Payout, payout_to, payouts, unclaimed_bounties

Item = Literal["entry", "reentry", Extra]
_ITEMS = get_args(Item)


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
        """The amount that is struck out, not refunded, because it was never paid."""
        return self.refund if self.method == "unpaid" else 0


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


class Refund(Struct, frozen=True):
    player: int
    paid: int
    returned: int  # already, on withdrawing
    due: int  # on top of that, because the event is cancelled
    set_off: int = 0  # bounties that he had been paid, and that were kept out of `returned`


def refunds(state: State) -> list[Refund]:
    """List each person who gets money back, in the order of entry. What was never paid is not handed back."""
    postings, rows = state.postings, dict[int, Refund]()
    for player in postings.by_player if postings.cancellation else postings.refunded:
        own = [each for each in postings.of(player) if each.method != "unpaid" and each.account != "winnings"]
        entries = {
            each.source.entry
            for each in own
            if postings.cancellation
            or (each.source.kind == "refund" and each.amount)
            or state.entries[each.source.entry].status == "withdrawn"
        }
        sums = Counter[Kind]()
        for each in own:
            sums[each.source.kind] += each.amount if each.source.entry in entries else 0
        if entries:
            set_off = sum(each.amount for each in postings.of(player) if each.source.out_of_refund)
            rows[min(entries)] = Refund(player, sums["sale"], -sums["refund"], -sums["cancellation"], set_off)
    return [rows[entry] for entry in sorted(rows)]


def refundable(state: State) -> int:
    """Add up what would be refunded if the event were cancelled now."""
    taken = state.postings.by_method("sale", "refund", "cancellation")
    return sum(taken.values()) - taken.get("unpaid", 0)


class SoldAs(NamedTuple):
    item: Item
    price: int
    taken_back: bool = False  # withdrawn or voided
    price_name: str = ""


class ClosingSums:
    """The sums at closing. Each is worked out when asked for, so the cash box needs only the running totals."""

    def __init__(self, state: State) -> None:
        self._state, self.ledger = state, state.ledger
        # By method. Refunds go back the way that the money came.
        self.taken = state.postings.by_method("sale", "refund", "cancellation")
        self.handed_out = {method: -amount for method, amount in state.postings.by_method("payout").items()}

    @cached_property
    def sold(self) -> dict[SoldAs, int]:
        """How many were sold of each item at each price, in the order of the items. What was struck out is not."""
        state, sold = self._state, Counter[SoldAs]()
        for sale in sales(state):
            if sale.unpaid or not sale.struck:
                entry = state.entries[sale.entry]
                taken_back = entry.status == "withdrawn" if sale.index is None else entry.purchases[sale.index].void
                sold[SoldAs(sale.item, sale.amount - sale.struck, taken_back, sale.price_name)] += 1
        return dict(sorted(sold.items(), key=lambda row: (row[0].taken_back, _ITEMS.index(row[0].item), row[0].price)))

    @cached_property
    def owed(self) -> int:
        """The winnings not yet handed out, less what has to come back."""
        return sum(row.owed for row in payouts(self._state))

    @property
    def undecided(self) -> int:
        """Prizes and bounties that nobody has won yet."""
        return self.ledger.prize_pool + self.ledger.bounties - self.owed - sum(self.handed_out.values())

    @property
    def unclaimed(self) -> int:
        """The part of `undecided` for which a knockout has to be named."""
        return 0 if self._state.phase == "cancelled" else unclaimed_bounties(self._state)

    def in_hand(self, method: Method) -> int:
        return self.taken.get(method, 0) - self.handed_out.get(method, 0)

    def due_in_box(self, count: CashCount) -> int:
        moved = sum(period.total("cash", "cash_in", "cash_out") for period in self._state.tills.periods)
        return self.in_hand("cash") + moved + count.float

    def difference(self, count: CashCount) -> int | None:
        """Return the cash counted less the cash due, or None before the count. Below zero, the box is short."""
        return None if count.counted is None else count.counted - self.due_in_box(count)


def closing(state: State) -> ClosingSums:
    return ClosingSums(state)


class SalesList:
    """All sales, latest entry first, for a list that follows the event. Only what has changed is read again."""

    def __init__(self) -> None:
        self.rows: list[Sale] = []
        self._postings = Postings()

    def follow(self, state: State) -> bool:
        """Bring the rows up to date. False if no money has changed."""
        former, self._postings = self._postings, state.postings
        if former is state.postings:
            return False
        was, now = as_dict(former.by_player), as_dict(state.postings.by_player)
        alike = former.cancellation == state.postings.cancellation
        changed = {player for player, own in now.items() if not (alike and was.get(player) is own)}
        stale = {each.source.entry for player in (changed | was.keys() - now.keys()) for each in was.get(player, ())}
        rows = [sale for sale in self.rows if sale.entry not in stale]
        rows += (sale for player in changed for sale in reversed(sales_to(state, player)))
        self.rows = sorted(rows, key=attrgetter("entry"), reverse=True)
        return True


class PayoutList:
    """All payouts, best place first, for a list that follows the event. Only what has changed is worked out again."""

    def __init__(self) -> None:
        self.rows: list[Payout] = []
        self._state: State | None = None
        self._tallies: tuple[dict[int, int], ...] = ({}, {})

    def follow(self, state: State) -> None:
        former, self._state = self._state, state
        was, self._tallies = self._tallies, (as_dict(state.bounties_won), as_dict(state.paid))
        if former is None or (changed := _out_since(former, state)) is None:
            self.rows = payouts(state)
            return
        for before, now in zip(was, self._tallies, strict=True):
            changed.update(player for player, _cents in before.items() ^ now.items())
        self.rows = [row for row in self.rows if row.player not in changed]
        for player in changed:
            if (row := payout_to(state, player)).prize or row.paid or row.bounties:
                insort(self.rows, row, key=partial(_rank, state))


def _out_since(former: State, state: State) -> set[int] | None:
    """Find the players who have gone out. None if anybody else's place or prize may have changed."""
    in_play = all(each.phase == "running" and each.remaining > 1 and not each.deal for each in (former, state))
    if not (in_play and former.players is state.players and current_prizes(former) == current_prizes(state)):
        return None
    earlier, steps = list(former.exits), list(state.exits)
    new = len(steps) - len(earlier)
    if new < 0 or former.forfeits != state.forfeits or not all(map(is_, earlier, steps[new:])):
        return None
    return {state.entries[entry].player for step in steps[:new] for entry in step.entries}


def _rank(state: State, row: Payout) -> tuple[bool, int, int]:
    """Those who tie keep the order of the standings, and those with no place come last."""
    if row.place is None:
        return True, 0, row.player
    entry = state.players[row.player].entries[-1]
    step = state.exit_of(entry)
    return False, row.place, step.entries.index(entry) if step else 0


def bookings(state: State) -> list[tuple[Posting, Counter[Account]]]:
    """Each booking's first posting and its amounts. What was never paid is struck out of its sale, not refunded."""
    found: dict[tuple[int, int, int | None], tuple[Posting, Counter[Account]]] = {}
    for posting in state.postings:
        source = posting.source
        key = 0 if posting.method == "unpaid" else source.number, source.entry, source.index
        if key not in found:
            found[key] = posting, Counter()
        found[key][1][posting.account] += posting.amount
    return [(first, amounts) for first, amounts in found.values() if amounts.total() or first.method != "unpaid"]
