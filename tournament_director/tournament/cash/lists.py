"""The lists of everybody's money: the sales at the cash desk, the cash book, and what makes up the prize pool."""

from collections import Counter, defaultdict
from operator import attrgetter

from ..model.postings import Account, Posting, Postings
from ..model.state import State
from .sales import Item, Sale, item_of, sales_to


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
        was, now = dict(former.by_player.items()), dict(state.postings.by_player.items())
        alike = former.cancellation == state.postings.cancellation
        changed = {player for player, own in now.items() if not (alike and was.get(player) is own)}
        stale = {each.source.entry for player in (changed | was.keys() - now.keys()) for each in was.get(player, ())}
        rows = [sale for sale in self.rows if sale.entry not in stale]
        rows += (sale for player in changed for sale in reversed(sales_to(state, player)))
        self.rows = sorted(rows, key=attrgetter("entry"), reverse=True)
        return True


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


def in_the_pool(state: State) -> defaultdict[Item, list[int]]:
    """List, by item, what each sale that was not refunded has put into the prize pool."""
    postings = [each for each in state.postings if each.account == "prize_pool"]
    refunded = {(each.source.entry, each.source.index) for each in postings if each.source.kind != "sale"}
    found = defaultdict[Item, list[int]](list)
    for each in postings:
        entry, index = each.source.entry, each.source.index
        if (entry, index) not in refunded:
            found[item_of(state, state.entries[entry], index)].append(each.amount)
    return found
