"""Button and blinds from hand to hand, under both profiles. Positions read (button, small blind, big blind)."""

import pytest

from tests.tournament.helpers import next_hands, positions, refusal, running
from tournament_director.tournament.seating.button import sitting_out

BOTH = pytest.mark.parametrize("rules", ["house", "tda"])


@BOTH
def test_the_positions_go_round_past_empty_seats(new_evening, rules):
    evening = running(new_evening, [1, 3, 6, 9], rules=rules)
    assert next_hands(evening, 4) == [(3, 6, 9), (6, 9, 1), (9, 1, 3), (1, 3, 6)]


@pytest.mark.parametrize(
    ("rules", "gone", "hands"),
    [
        ("house", ["A3"], [(1, 5, 6), (5, 6, 8)]),
        ("tda", ["A3"], [(4, 5, 6), (5, 6, 8)]),
        ("house", ["A5"], [(3, None, 6), (3, 6, 8), (6, 8, 9)]),
        ("tda", ["A5"], [(3, None, 6), (5, 6, 8), (6, 8, 9)]),
        ("house", ["A3", "A5"], [(1, None, 6), (1, 6, 8), (6, 8, 9)]),
        ("tda", ["A3", "A5"], [(4, None, 6), (5, 6, 8), (6, 8, 9)]),
        ("house", ["A1"], [(3, 5, 6)]),
        ("house", ["A6"], [(3, 5, 8)]),
    ],
)
def test_the_big_blind_moves_on_by_one_player_whoever_is_out(new_evening, rules, gone, hands):
    evening = running(new_evening, [1, 3, 5, 6, 8, 9], rules=rules)
    evening.out(*gone)
    assert positions(evening) == (1, 3, 5)
    assert next_hands(evening, len(hands)) == hands


def test_two_players_start_with_the_small_blind_on_the_button(new_evening):
    assert positions(running(new_evening, [2, 6], button=6)) == (6, 6, 2)


@BOTH
@pytest.mark.parametrize(("seat", "hand"), [(3, (3, 5, 1)), (7, (1, 5, 7))])
def test_when_a_table_of_two_gains_a_player_nobody_waits(new_evening, rules, seat, hand):
    evening = running(new_evening, [1, 5], [1], rules=rules)
    evening.do("seat", player="B1", table=1, seat=seat)
    assert next_hands(evening, 1) == [hand]
    assert sitting_out(evening.state.floor[1]) == []


def test_a_newcomer_between_button_and_small_blind_waits_one_hand(new_evening):
    evening = running(new_evening, [1, 2, 5, 7], [1])
    evening.do("seat", player="B1", table=1, seat=3)
    assert (next_hands(evening, 1), sitting_out(evening.state.floor[1])) == ([(2, 5, 7)], [3])
    assert (next_hands(evening, 1), sitting_out(evening.state.floor[1])) == ([(5, 7, 1)], [])


def test_naming_the_big_blind_brings_a_table_up_to_date(new_evening):
    evening = running(new_evening, [1, 3, 6, 9])
    evening.wait(minutes=7)
    evening.do("set_blinds", table=1, big_blind=1)
    assert (positions(evening), evening.state.floor[1].hand_at) == ((6, 9, 1), evening.time)


def test_a_hand_without_a_small_blind_can_be_set(new_evening):
    evening = running(new_evening, [1, 3, 6, 9])
    evening.do("set_blinds", table=1, big_blind=6, small_blind=None)
    assert [positions(evening), *next_hands(evening, 1)] == [(3, None, 6), (3, 6, 9)]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"big_blind": 2}, "seat_empty"),
        ({"big_blind": 12}, "no_such_seat"),
        ({"big_blind": 6, "button": 0}, "no_such_seat"),
        ({"big_blind": 6, "button": 6}, "bad_blinds"),
        ({"big_blind": 6, "small_blind": 6}, "bad_blinds"),
        ({"big_blind": 6, "small_blind": 3, "button": 3}, "bad_blinds"),
        ({"big_blind": 6, "small_blind": 9, "button": 1}, "bad_blinds"),
    ],
)
def test_impossible_positions_are_refused(new_evening, fields, code):
    assert refusal(running(new_evening, [1, 3, 6, 9]), "set_blinds", table=1, **fields) == code
