"""Places, ties, and the end of the event."""

import pytest

from tests.tournament.helpers import out_together, refusal, results, running


def places(evening):
    return {name: place for name, place, _ in results(evening)}


def test_the_last_player_wins_and_the_clock_stops(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 5])
    evening.out("A2", "A5", "A1", "A3")
    assert results(evening) == [("A4", 1, 16000), ("A3", 2, 9000), ("A1", 3, 0), ("A5", 4, 0), ("A2", 5, 0)]
    assert (evening.status["phase"], evening.status["clock"]["running"]) == ("finished", False)
    assert refusal(evening, "eliminate", players=[{"player": "A4"}]) == "finished"


def test_more_chips_at_the_start_of_the_hand_earn_the_better_place(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 5])
    out_together(evening, A1=300, A2=9000, A3=4000)
    assert places(evening) == {"A2": 3, "A3": 4, "A1": 5}


def test_equal_stacks_share_the_place_and_odd_cents_go_by_order_of_entry(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 5])
    evening.do("set_prizes", amounts=[15000, 7000, 3000])
    out_together(evening, A4=700, A5=100, A2=700, A3=700)
    assert results(evening) == [("A1", 1, 15000), ("A2", 2, 3334), ("A3", 2, 3333), ("A4", 2, 3333), ("A5", 5, 0)]


@pytest.mark.parametrize(
    ("rules", "expected"), [("house", {"A1": 4, "A2": 5, "B1": 6}), ("tda", {"A1": 4, "B1": 4, "A2": 6})]
)
def test_players_out_at_different_tables_rank_by_the_profile(new_evening, rules, expected):
    evening = running(new_evening, [1, 2, 3], [1, 2, 3], rules=rules)
    out_together(evening, A1=900, A2=500, B1=100)
    assert places(evening) == expected


def test_a_late_entry_moves_earlier_eliminations_down(new_evening):
    evening = running(new_evening, [1, 2, 3, 4], late_until=1)
    evening.out("A1")
    evening.do("register", player="Ida")
    assert places(evening) == {"A1": 5}


def test_a_person_is_placed_once_by_the_last_entry(new_evening):
    evening = running(new_evening, [1, 2, 3, 4], late_until=1, reentries=1)
    evening.out("A1", "A2")
    evening.do("register", player="A1")
    evening.out("A1")
    assert places(evening) == {"A1": 3, "A2": 4}


@pytest.mark.parametrize(
    ("players", "code"),
    [
        ([], "nobody"),
        ([("Nobody", None)], "unknown_player"),
        ([("A4", None)], "not_playing"),
        ([("A1", 5), ("A2", None)], "chips_needed"),
        ([("A1", 5), ("a1", 5)], "named_twice"),
        ([("A1", 0)], "bad_chips"),
        ([("A1", 30000), ("A2", 10001)], "bad_chips"),
        ([("A1", 5), ("A2", 5), ("A3", 5)], "nobody_left"),
    ],
)
def test_an_impossible_elimination_is_refused(new_evening, players, code):
    evening = running(new_evening, [1, 2, 3, 4])
    evening.out("A4")
    assert refusal(evening, "eliminate", players=[{"player": who, "chips": chips} for who, chips in players]) == code
