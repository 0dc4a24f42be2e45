"""The ruling log and disqualification."""

import pytest

from tests.tournament.helpers import refusal, results, running
from tournament_director.tournament.model.log import Ruling


@pytest.fixture
def evening(new_evening):
    return running(new_evening, [1, 2, 3, 4], late_until=9, reentries=1)


def test_a_ruling_keeps_time_level_table_players_and_rule(evening):
    evening.wait(minutes=25)
    evening.do("record_ruling", text=" A call.\r\nWarned. ", table=1, players=["a2", 2, "A4"], rule=8)
    expected = Ruling(at=evening.time, level=2, text="A call.\nWarned.", table=1, players=(2, 4), rule="8")
    assert list(evening.state.rulings) == [expected]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"text": " \n"}, "no_decision"),
        ({"text": "x" * 5001}, "text_too_long"),
        ({"text": "A call", "table": 0}, "no_such_table"),
        ({"text": "A call", "players": ["Nobody"]}, "unknown_player"),
    ],
)
def test_an_incomplete_ruling_is_refused(evening, fields, code):
    assert refusal(evening, "record_ruling", **fields) == code


def test_a_disqualified_player_takes_the_next_place_and_his_chips_leave_play(evening):
    evening.do("disqualify", player="A2", chips=12500, reason="Chip dumping")
    (ruling,) = evening.state.rulings
    assert (results(evening), evening.status["chips"]) == ([("A2", 4, 0)], 27500)
    assert (ruling.kind, ruling.text, ruling.table, ruling.players) == ("disqualification", "Chip dumping", 1, (2,))
    assert refusal(evening, "register", player="A2") == "disqualified"


@pytest.mark.parametrize(("keeps", "prizes"), [(True, [10000, 6000, 4000, 0]), (False, [10000, 0, 6000, 4000])])
def test_those_behind_a_forfeited_prize_move_up(evening, keeps, prizes):
    evening.do("set_prizes", amounts=[10000, 6000, 4000])
    evening.out("A4", "A3")
    evening.do("disqualify", player="A2", chips=100, reason="Soft play", keeps_prize=keeps)
    assert results(evening) == list(zip(["A1", "A2", "A3", "A4"], [1, 2, 3, 4], prizes, strict=True))


@pytest.mark.parametrize(
    ("chips", "reason", "code"), [(5, "", "no_reason"), (-1, "x", "bad_chips"), (40000, "x", "bad_chips")]
)
def test_a_disqualification_needs_a_reason_and_a_possible_stack(evening, chips, reason, code):
    assert refusal(evening, "disqualify", player="A1", chips=chips, reason=reason) == code
