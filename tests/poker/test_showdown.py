"""Pots, odd chips and who shows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournament_director.base.refusal import Refusal
from tournament_director.poker.cards import DECK
from tournament_director.poker.rules import HOUSE, TDA
from tournament_director.poker.showdown import Contender, Showdown, settle


def showdown(*players, board="3c8d9hJsKd", button=9, **more):
    seats = tuple(Contender(seat, *player) for seat, player in enumerate(players, 1))
    return Showdown(board=board, button=button, players=seats, **more)


THREE_WAY = (400, "AsAd"), (1000, "QsQd"), (2500, "4s4d"), (100,)


def test_each_total_caps_a_pot_and_the_uncalled_part_goes_back():
    outcome = settle(showdown(*THREE_WAY, dead=50), HOUSE)
    assert [(pot.chips, pot.seats) for pot in outcome.pots] == [(1350, (1, 2, 3)), (1200, (2, 3))]
    assert (outcome.returned, outcome.won) == ({3: 1500}, {1: 1350, 2: 1200, 3: 1500})


def test_after_an_all_in_only_the_house_lets_a_beaten_hand_be_mucked():
    assert settle(showdown(*THREE_WAY), HOUSE).may_muck == (3,)
    assert (settle(showdown(*THREE_WAY), TDA).may_muck, settle(showdown(*THREE_WAY), TDA).all_show) == ((), True)


def test_the_last_aggressor_shows_first_and_otherwise_the_first_after_the_button():
    assert settle(showdown(*THREE_WAY, button=1), HOUSE).show_order == (2, 3, 1)
    assert settle(showdown(*THREE_WAY, button=1, aggressor=3), HOUSE).show_order == (3, 1, 2)


def test_if_the_last_aggressor_has_mucked_the_next_player_after_him_shows_first():
    outcome = settle(showdown((500, "AsAd"), (500,), (500, "4s4d"), aggressor=2), HOUSE)
    assert (outcome.show_order, outcome.may_muck) == ((3, 1), ())


@pytest.mark.parametrize(("rules", "won"), [(HOUSE, {1: 100, 2: 100, 3: 150}), (TDA, {1: 125, 2: 100, 3: 125})])
def test_odd_chips_go_by_the_profile(rules, won):
    players = (100, "2c3c"), (100, "2d3d"), (100, "2h3h"), (50,)
    assert settle(showdown(*players, board="AsKsQsJsTs", button=2, chip=25), rules).won == won


@pytest.mark.parametrize(
    ("case", "named"),
    [
        (showdown((100, "Kd2c"), (100, "2d2h")), "Kd"),
        (showdown((100, "Ad"), (100, "2d2h")), "Seat 1"),
        (showdown((100, "AdAc"), (130, "2d2h"), chip=25), "seat 2"),
        (showdown((100, "AdAc"), (-100, "2d2h")), "seat 2"),
        (showdown((100, "AdAc"), (300,), (300,)), "Seat 2"),
        (showdown((100, "AdAc"), (100, "2d2h"), board="3c8d9hJs"), "has 4"),
    ],
)
def test_what_cannot_be_is_refused_by_name(case, named):
    with pytest.raises(Refusal, match=named):
        settle(case, HOUSE)


@given(st.randoms(use_true_random=True), st.sampled_from([HOUSE, TDA]))
def test_no_chip_is_made_or_lost(rng, rules):
    for _ in range(20):
        # A deck of few ranks makes split pots common.
        cards, chip = rng.sample(rng.choice([DECK, DECK[-28:]]), 25), rng.choice([1, 25, 100])
        bets = sorted((rng.randint(1, 6) * chip for _ in range(rng.randint(2, 10))), reverse=True)
        holes = ["".join(cards[5 + 2 * n : 7 + 2 * n]) if n == 0 or rng.random() < 0.7 else None for n in range(10)]
        case = showdown(
            *zip(bets, holes, strict=False), board="".join(cards[:5]), chip=chip, dead=rng.randint(0, 3) * chip
        )
        won = settle(case, rules).won
        assert sum(won.values()) == sum(bets) + case.dead
        for seat, chips in won.items():
            assert holes[seat - 1]
            assert chips % chip == 0
            assert chips <= case.dead + sum(min(bet, bets[seat - 1]) for bet in bets)
