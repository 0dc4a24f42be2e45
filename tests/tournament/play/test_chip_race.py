"""What chips can pay, and the race for the small ones."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament_director.base.refusal import Refusal
from tournament_director.club.bundled import presets
from tournament_director.tournament.play.chip_race import Race, can_pay, deal_race, next_race, settle_race


@given(st.sets(st.integers(1, 60), max_size=4), st.integers(0, 400))
def test_an_amount_can_be_paid_if_some_chips_add_up_to_it(chips, amount):
    sums = {0}
    for total in range(1, amount + 1):
        if any(total - chip in sums for chip in chips):
            sums.add(total)
    assert can_pay(amount, sorted(chips)) == (amount in sums)


@pytest.mark.parametrize(
    ("held", "prizes", "gain"), [((1,), 0, -25), ((1, 1), 1, 50), ((3, 2), 1, -25), ((3, 3), 2, 50)]
)
def test_leftovers_are_rounded_half_up(held, prizes, gain):
    race = Race(25, 100, dict(enumerate(held, 1)))
    assert (race.prizes, settle_race(race, {}).gain) == (prizes, gain)


def test_two_high_cards_win_only_one_chip_and_suits_break_ties():
    race = Race(25, 100, {1: 3, 2: 2, 3: 2, 4: 8})
    outcome = settle_race(race, {1: ("As", "Ah", "2c"), 2: ("Kd", "3c"), 3: ("Kh", "2d")})
    assert outcome == ({1, 3}, set(), 25)
    assert race.changed(4) == 2


def test_nobody_is_raced_out():
    race = Race(25, 100, {1: 1, 2: 2, 3: 5}, frozenset({1, 3}))
    assert settle_race(race, {}).gain is None
    assert settle_race(race, {1: ("2c",), 2: ("As",), 3: ("3c",)}) == ({2}, {1}, 100)


@given(st.lists(st.integers(0, 30), max_size=10), st.sampled_from([(25, 100), (100, 500), (20, 50)]), st.integers())
def test_the_gain_is_what_the_players_hold_afterwards_less_what_they_held(held, chips, seed):
    race = Race(*chips, dict(enumerate(held, 1)), frozenset({1, 2}))
    outcome = settle_race(race, deal_race(race, Random(seed)))
    after = {seat: race.changed(seat) + (seat in outcome.winners | outcome.saved) for seat in race.held}
    assert sum(after.values()) * race.new - sum(held) * race.old == outcome.gain
    assert all(after[seat] for seat in race.last_chips if race.held.get(seat))


def test_a_race_that_cannot_be_dealt_is_refused():
    with pytest.raises(Refusal, match="more than a deck"):
        deal_race(Race(100, 1000, dict.fromkeys(range(1, 10), 9)), Random(1))
    with pytest.raises(Refusal, match="worth more"):
        settle_race(Race(100, 25, {1: 1}), {})
    with pytest.raises(Refusal):
        settle_race(Race(25, 100, {1: 2, 2: 2}), {1: ("As",), 2: ("As",)})


def test_the_race_on_offer_is_that_of_the_nearest_colour_up():
    levels = presets()["standard"].levels
    assert [next_race(levels, row) for row in (0, 6, 11, 17)] == [(25, 100), (25, 100), (100, 500), (500, 1000)]
