"""What holds for fixed and progressive bounties. The sums are made from the entries alone, knockout by knockout."""

from collections import Counter
from fractions import Fraction
from math import ceil, inf

from tournament_director.tournament.model.bounties import head_of
from tournament_director.tournament.prizes.payouts import bounties_won, unclaimed_bounties


def _heads(entry):
    """Each bounty that an entry has carried, with when it fell and to whom. `by` is None if it was not knocked out."""
    ends = [*(each.rebuy for each in entry.earlier_knockouts), len(entry.purchases)]
    fates = [(each.turn, each.by) for each in entry.earlier_knockouts]
    fates.append((entry.turn or inf, entry.knocked_out_by if entry.status == "out" else None))
    for start, end, (turn, by) in zip([0, *ends], ends, fates, strict=False):
        bought = sum(each.bounty for each in entry.purchases[start:end] if not each.void)
        yield {"entry": entry, "turn": turn, "by": by, "cents": bought + (0 if end != ends[0] else entry.bounty)}


def every_cent_of_the_bounties_is_won_unclaimed_or_on_a_head(state):
    terms = state.terms
    if terms.bounty_kind == "mystery" or state.phase == "cancelled":
        return
    entries = (entry for _, entry in sorted(state.entries.items()) if entry.status != "withdrawn")
    heads = [head for entry in entries for head in _heads(entry)]
    in_cash = Fraction(terms.bounty_cash, 10_000) if terms.bounty_kind == "progressive" else 1
    won, unclaimed, kept = Counter(), 0, 0
    for head in sorted(heads, key=lambda head: head["turn"]):
        kept += head["cents"] if head["by"] is None else 0
        unclaimed += head["cents"] if head["by"] == () else 0
        for index, player in enumerate(head["by"] or ()):
            share = len(range(index, head["cents"], len(head["by"])))
            own = next(
                (each for each in heads if each["entry"].player == player and each["turn"] >= head["turn"]), head
            )
            cash = share if own["turn"] == head["turn"] else ceil(share * in_cash)
            won[player] += cash
            own["cents"] += share - cash
    assert won.total() + unclaimed + kept == state.ledger.bounties
    if state.phase == "finished":
        won[state.entries[state.final_standings[0].entry].player] += kept
    assert (bounties_won(state), unclaimed_bounties(state)) == (+won, unclaimed)
    assert all(head_of(state, head["entry"]) == head["cents"] for head in heads if head["turn"] == inf)
