"""The sales and the payouts as lists that follow an event, without reading the whole field after each action."""

from bisect import insort
from functools import partial
from operator import attrgetter, is_

from ..model.maps import as_dict
from ..model.postings import Postings
from ..model.state import State
from ..prizes.payout_structure import current_prizes
from ..prizes.payouts import Payout, payout_to, payouts
from .sales import Sale, sales_to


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
    if former.terms.prize_plan != state.terms.prize_plan or former.tie_breaks is not state.tie_breaks:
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
