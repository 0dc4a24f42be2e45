"""Who gets money back, on withdrawing or because the event is cancelled (house rules 3 and 4)."""

from collections import Counter

from msgspec import Struct

from ..model.postings import NOT_HANDED_OVER, Kind
from ..model.state import State


class Refund(Struct, frozen=True):
    player: int
    paid: int
    returned: int  # already, on withdrawing
    due: int  # on top of that, because the event is cancelled
    set_off: int = 0  # bounties that he had been paid, and that were kept out of `returned`

    @property
    def handed_back(self) -> int:
        """The part of `returned` that changed hands."""
        return self.returned - self.set_off


def refunds(state: State) -> list[Refund]:
    """List each person who gets money back, in the order of entry. A debt or a ticket brings no refund."""
    postings, rows = state.postings, dict[int, Refund]()
    for player in postings.by_player if postings.cancellation else postings.refunded:
        own = [
            each for each in postings.of(player) if each.method not in NOT_HANDED_OVER and each.account != "winnings"
        ]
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
    return sum(cents for method, cents in taken.items() if method not in NOT_HANDED_OVER)
