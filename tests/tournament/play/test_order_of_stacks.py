"""Several out in one hand, placed by the order of their stacks alone."""

import pytest

from tests.reports.reading import text
from tests.tournament.helpers import refusal, results, running
from tournament_director.views.history import history


def ordered(**orders):
    return [{"player": name, "order": order} for name, order in orders.items()]


def bubble(new_evening, **terms):
    evening = running(new_evening, [1, 2, 3], [1, 2, 3], seats=4, **terms)
    evening.do("set_prizes", amounts=[12000, 9000, 5000, 4000])
    return evening


def test_the_order_places_them_and_equal_numbers_tie(new_evening):
    evening = bubble(new_evening)
    evening.do("eliminate", players=ordered(A1=2, A2=1, B1=1))
    evening.reopen()
    assert results(evening) == [("A2", 4, 2000), ("B1", 4, 2000), ("A1", 6, 0)]
    lines = [line.text for line in history(evening.director.timeline, evening.time)]
    assert "A2 out, 4th; B1 out, 4th; A1 out, 6th" in lines
    assert "6th A1" in text("results", evening)
    evening.do("reorder", player="B1", rank="behind", other="A1")
    evening.do("exchange", player="A2", other="A3")
    assert results(evening) == [("A3", 4, 4000), ("A1", 5, 0), ("B1", 6, 0)]


def test_under_tda_the_order_counts_within_each_table(new_evening):
    evening = bubble(new_evening, rules="tda")
    evening.do("eliminate", players=[*ordered(A1=2, A2=1), {"player": "B1", "chips": 5}])
    assert [place for _, place, _ in results(evening)] == [4, 4, 6]
    assert results(evening)[-1][0] == "A1"


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ({}, {}, "chips_needed"),
        ({"order": 1}, {}, "chips_needed"),
        ({"order": 1}, {"chips": 500}, "chips_needed"),
        ({"order": 0}, {"order": 1}, "bad_order"),
        ({"order": 1}, {"order": 10**30}, "bad_order"),
        ({"order": 1, "chips": 100}, {"order": 2, "chips": 500}, "bad_order"),
        ({"order": 1, "chips": 100}, {"order": 1, "chips": 500}, "bad_order"),
        ({"order": 1, "chips": 500}, {"order": 2, "chips": 500}, "bad_order"),
    ],
)
def test_players_who_cannot_be_compared_are_refused(new_evening, first, second, code):
    players = [{"player": "A1", **first}, {"player": "A2", **second}]
    assert refusal(bubble(new_evening), "eliminate", players=players) == code


def test_hand_for_hand_the_order_holds_across_tables(new_evening):
    evening = bubble(new_evening)
    evening.do("hand_for_hand")
    evening.do("eliminate", players=ordered(A1=3, A2=1), join_round=True)
    evening.do("eliminate", players=ordered(B1=2), join_round=True)
    evening.reopen()
    evening.do("end_round")
    assert results(evening) == [("A2", 4, 4000), ("B1", 5, 0), ("A1", 6, 0)]


def test_a_stack_from_another_table_joins_the_round_which_then_waits_for_the_order(new_evening):
    evening = bubble(new_evening)
    evening.do("hand_for_hand")
    evening.do("eliminate", players=ordered(A1=1), join_round=True)
    evening.do("table_done", table=2, players=[{"player": "B1", "chips": 900}])
    assert refusal(evening, "end_round") == "chips_needed"
    evening.do("eliminate", players=ordered(A1=2, B1=1), join_round=True)
    evening.do("end_round")
    assert results(evening) == [("B1", 5, 0), ("A1", 6, 0)]
