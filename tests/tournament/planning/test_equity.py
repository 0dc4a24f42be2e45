"""ICM against exact fractions, pokerkit and itself; the three offers; and rounding."""

from decimal import Decimal
from fractions import Fraction
from itertools import permutations
from math import prod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import calculate_icm

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.planning.deal_offers import offers
from tournament_director.tournament.planning.deal_proposal import (
    above_first,
    below_certain,
    off_the_top,
    offers_on,
    rounded,
)
from tournament_director.tournament.planning.icm import by_race, by_subsets
from tournament_director.tournament.prizes.standings import Stake

STACKS = st.builds(lambda digits, power: digits * 10**power, st.integers(1, 999), st.integers(0, 14))
BOTH = pytest.mark.parametrize("method", [by_subsets, by_race])


@st.composite
def tables(draw, most):
    stacks = draw(st.lists(STACKS, min_size=1, max_size=most))
    return stacks, sorted(draw(st.lists(st.integers(0, 10**10), min_size=1, max_size=len(stacks))), reverse=True)


def by_every_order(stacks, prizes):
    worth = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chips = [stacks[player] for player in order]
        chance = prod(Fraction(stack, sum(chips[place:])) for place, stack in enumerate(chips))
        for player, prize in zip(order, prizes, strict=False):
            worth[player] += chance * prize
    return worth


def by_two_sizes(big, bigs, small, smalls, prizes):
    """A big stack's worth, to 28 digits, where there are only two sizes, which can be followed through any field."""
    chances, won = {0: Decimal(1)}, 0
    for place, prize in enumerate(prizes):
        following = dict.fromkeys(range(place + 2), 0)
        for placed, chance in chances.items():
            chips = (bigs - placed) * big
            is_next = chance * (Decimal(chips) / (chips + (smalls - place + placed) * small))
            won += is_next * prize
            following[placed + 1] += is_next
            following[placed] += chance - is_next
        chances = {placed: chance for placed, chance in following.items() if chance}
    return won / bigs


@BOTH
@given(table=tables(5))
def test_icm_is_within_a_thousandth_of_a_cent_of_exact_fractions(method, table):
    assert method(*table) == pytest.approx(by_every_order(*table), abs=0.001, rel=0)


@given(tables(12))
def test_the_two_methods_agree(table):
    assert by_race(*table) == pytest.approx(by_subsets(*table), abs=0.001, rel=0)


@BOTH
@pytest.mark.parametrize(("players", "paid"), [(2, 2), (7, 7), (9, 4), (13, 3)])
def test_icm_agrees_with_pokerkit(method, players, paid):
    stacks, prizes = Random(players).sample(range(100, 900_000), players), [10**7 // n for n in range(1, paid + 1)]
    assert method(stacks, prizes) == pytest.approx(list(calculate_icm(prizes, stacks)), abs=0.001, rel=0)


@pytest.mark.parametrize(("big", "bigs"), [(2, 100), (50, 7), (10**12, 150)])
@pytest.mark.parametrize("prizes", [[10**9 // n for n in range(1, 201)], [10**9] * 160, [10**9] * 20, [10**9]])
def test_two_hundred_players_are_right_to_the_cent_even_on_a_satellite_bubble(big, bigs, prizes):
    exact = by_two_sizes(big, bigs, 1, 200 - bigs, prizes)
    worth = by_race([big] * bigs + [1] * (200 - bigs), prizes)
    assert worth[0] == pytest.approx(float(exact), abs=0.001, rel=0)
    assert worth[-1] == pytest.approx(float((sum(prizes) - exact * bigs) / (200 - bigs)), abs=0.001, rel=0)


def test_the_three_offers():
    assert offers([5000, 3000, 2000], [50000, 30000, 20000]) == {
        "icm": [38393, 32750, 28857],
        "chips": [40000, 32000, 28000],
        "even": [33334, 33333, 33333],
    }


def test_on_the_bubble_chip_share_guarantees_nothing():
    assert offers([1, 3, 6], [700, 300])["chips"] == [100, 300, 600]


@given(tables(25))
def test_offers_add_up_and_more_chips_never_get_less(table):
    stacks, prizes = table
    for amounts in offers(stacks, prizes).values():
        assert sum(amounts) == sum(prizes)
        ranked = [amount for _, amount in sorted(zip(stacks, amounts, strict=True))]
        assert ranked == sorted(ranked)
        assert ranked[0] >= (prizes[-1] if len(prizes) == len(stacks) else 0)


@pytest.mark.parametrize(
    ("stacks", "prizes", "why"),
    [
        ([], [], "1 to 200"),
        ([1] * 201, [1], "1 to 200"),
        ([5], [2, 1], "more prizes than players"),
        ([5, 0], [2], "at least one chip"),
        ([5, -1], [2], "at least one chip"),
        ([5, 10**400], [2], "typing error"),
        ([5, 5], [2, -1], "below zero"),
        ([5, 5], [10**400], "at most"),
    ],
)
def test_what_cannot_be_shared_is_refused(stacks, prizes, why):
    with pytest.raises(Refusal, match=why):
        offers(stacks, prizes)


@pytest.mark.parametrize(
    ("left", "rest"), [(0, (50, 30, 20)), (20, (30, 30, 20)), (25, (28, 27, 20)), (100, (0, 0, 0))]
)
def test_what_is_left_to_play_for_comes_off_the_top(left, rest):
    assert off_the_top((50, 30, 20), left) == rest


def test_a_second_deal_shares_only_what_was_left():
    stake = Stake((100, 0), {1: 400, 2: 300})
    assert offers_on(stake, {1: 1, 2: 3})["icm"] == {1: 425, 2: 375}
    assert below_certain(stake, {1: 399, 2: 401}) == {1: 400}
    assert above_first(stake, {1: 399, 2: 401}, 0) == {2: 400}


def test_rounding_keeps_equal_amounts_equal():
    assert rounded({1: 38393, 2: 32750, 3: 28857}, 1000) == {1: 38000, 2: 33000, 3: 29000}
    assert rounded({1: 33334, 2: 33333, 3: 33333}, 1000) == {1: 33000, 2: 33000, 3: 33000}


@given(st.lists(st.integers(0, 10**6), min_size=1, max_size=12), st.sampled_from([1, 5, 100, 5000]))
def test_rounding_gives_whole_notes_in_the_same_order_and_no_more_than_there_is(amounts, note):
    amounts.sort()
    result = list(rounded(dict(enumerate(amounts)), note).values())
    assert result == sorted(result)
    assert sum(result) <= sum(amounts)
    assert all(new % note == 0 and abs(new - old) < note for new, old in zip(result, amounts, strict=True))
