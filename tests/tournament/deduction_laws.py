"""The deductions that any evening may have, and the laws that hold for them."""

from fractions import Fraction
from math import floor

from tournament_director.tournament.prizes.payout_structure import current_prizes
from tournament_director.tournament.prizes.standings import at_stake, deal_in_force

STAFF = {"name": "Staff", "percent": 333}
FINAL = {"name": "Final", "each": 501, "for_final": True}
LISTS = [
    [],
    [STAFF],
    [FINAL, STAFF],
    [{"name": "Trophy", "amount": 9999}, FINAL, STAFF],
    [STAFF, {"name": "Charity", "percent": 5000}],
]


def any_terms(rng):
    return {"deductions": rng.choice(LISTS), "added": rng.choice([0, 0, 10001])}


def any_deal(state, playing, rng):
    stake = at_stake(state).total
    tip = rng.choice([0, stake // 33, stake // 33, -1])
    share, left = divmod(stake - tip, len(playing) or 1)
    return {"players": [{"player": each, "amount": share} for each in playing], "left": left, "tip": tip}


def the_pool_is_what_the_deductions_leave(state):
    """The sums are made from the entries and the terms alone."""
    terms, ledger = state.terms, state.ledger
    entries = [entry for entry in state.entries.values() if entry.status != "withdrawn"]
    if state.phase == "cancelled" or not entries:
        assert (ledger.withheld, ledger.added, ledger.overlay, ledger.prize_pool) == (0, 0, 0, 0)
        return
    takings = sum(entry.buy_in for entry in entries)
    takings += sum(each.price for entry in state.entries.values() for each in entry.purchases if not each.void)
    asked = sum(floor(takings * Fraction(each.percent, 10000)) for each in terms.deductions if each.percent)
    asked += sum(each.each * len(entries) for each in terms.deductions if each.each)
    asked += sum(each.amount for each in terms.deductions if each.amount)
    tip = deal.tip if (deal := deal_in_force(state)) else 0
    assert ledger.withheld == min(asked, takings) + tip
    assert ledger.prize_pool == max(takings - asked, terms.guarantee) + terms.added - tip
    assert sum(current_prizes(state)) == ledger.prize_pool + tip
