"""The proposed envelopes of a mystery bounty."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tournament_director.tournament.planning.envelope_proposal import proposed_envelopes


def is_round(cents):
    return str(cents).rstrip("0") in ("1", "15", "2", "25", "3", "4", "5", "75")


@given(st.integers(0, 10**17), st.integers(1, 400))
def test_any_sum_is_divided_to_the_cent(total, count):
    amounts = proposed_envelopes(total, count)
    assert (len(amounts), sum(amounts)) == (count, total)
    assert list(amounts) == sorted(amounts, reverse=True)
    assert min(amounts) >= min(total // count, 1)


@given(st.integers(5, 3000), st.integers(1, 12), st.sampled_from([500, 1000, 1001, 1250, 2000, 3333, 10000, 50000]))
def test_a_few_are_large_and_most_are_small_and_all_but_one_are_round(left, entries_for_each, bounty):
    total = left * entries_for_each * bounty
    amounts, average = proposed_envelopes(total, left), total / left
    assert sum(amounts) == total
    assert sum(not is_round(amount) for amount in amounts) <= 1
    assert amounts[0] >= 2 * average
    assert amounts[0] > amounts[1]
    assert sum(amount < average for amount in amounts) > left / 2
    assert min(amounts) >= average / 6
    assert len(set(amounts)) <= 12


def test_a_club_evening():
    tiers = {100000: 1, 40000: 3, 20000: 4, 10000: 8, 5000: 44}
    assert Counter(proposed_envelopes(600000, 60)) == tiers
