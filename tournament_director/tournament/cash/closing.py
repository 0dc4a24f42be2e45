"""The event's sums at closing: what was sold, what is owed, and the cash that should be there."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple, get_args

from ..model.state import CashCount, Method, State
from ..play.flights import handed_on
from ..prizes.handing import claims
from ..prizes.payouts import payouts, unclaimed_bounties
from .sales import Item, sales

_ITEMS = get_args(Item)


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

    @cached_property
    def tickets_owed(self) -> int:
        """The value of the tickets that are won and not issued yet, less those that have to come back."""
        won = sum(claim.won.ticket for claim in claims(self._state)) if self._state.terms.prize_plan.tickets else 0
        return won - self._state.handed.in_tickets

    @property
    def handed_on(self) -> int:
        """What a flight holds for day 2."""
        return handed_on(self._state).total

    @property
    def undecided(self) -> int:
        """Prizes and bounties that nobody has won yet."""
        settled = sum(self.handed_out.values()) + self._state.handed.in_tickets
        return self.ledger.prize_pool + self.ledger.bounties - self.owed - self.tickets_owed - settled - self.handed_on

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
