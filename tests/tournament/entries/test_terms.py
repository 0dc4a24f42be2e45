"""An event's terms, and changing them."""

import pytest

from tests.evening import field
from tests.tournament.helpers import next_hands, refusal, running
from tournament_director.tournament.model.terms import Options
from tournament_director.wording.history import describe


@pytest.mark.parametrize(
    "terms", [{"seats": 1}, {"seats": 11}, {"buy_in": -1}, {"stack": 0}, {"currency": "€"}, {"late_until": -1}]
)
def test_impossible_terms_are_refused(new_evening, terms):
    assert refusal(new_evening(), "set_terms", **terms) == "bad_terms"


@pytest.mark.parametrize(
    "levels",
    [
        [],
        [{"break": True, "minutes": 5}],
        [{"small": 1, "big": 2, "minutes": 0}],
        [{"small": 3, "big": 2, "minutes": 5}],
        [{"minutes": 5}],
    ],
)
def test_an_unplayable_structure_is_refused(new_evening, levels):
    assert refusal(new_evening(), "set_levels", levels=levels) == "bad_structure"


def test_a_profile_brings_its_options(new_evening):
    evening = new_evening(seats=6)
    evening.do("set_terms", rules="tda")
    assert evening.state.terms.options == Options(
        dead_button="seat", across_tables="tie", final_table=7, raises="difference", odd_chips="each", showing="all"
    )


def test_a_new_table_size_before_the_start_clears_the_draw(new_evening):
    evening = new_evening(*field(8))
    evening.do("draw_seats")
    evening.do("set_terms", seats=6)
    assert (evening.status["tables"], len(evening.status["waiting"])) == ([], 8)


def test_seats_in_use_cannot_be_taken_away(new_evening):
    assert refusal(running(new_evening, [1, 2, 9]), "set_terms", seats=8) == "seats_in_use"


def test_taking_seats_away_keeps_the_order_of_big_blinds(new_evening):
    evening = running(new_evening, [1, 2, 3, 4, 9])
    evening.do("set_blinds", table=1, big_blind=1)
    evening.out("A9")
    evening.do("set_terms", seats=6)
    assert [big for _, _, big in next_hands(evening, 2)] == [2, 3]


def test_the_stack_cannot_fall_below_the_chips_taken_out_of_play(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.do("disqualify", player="A1", chips=29999, reason="Theft")
    assert refusal(evening, "set_terms", stack=5000) == "bad_terms"
    evening.do("set_terms", venue="Cellar")
    assert evening.state.terms.venue == "Cellar"


def test_a_finished_event_can_be_renamed_but_not_repriced(new_evening):
    evening = running(new_evening, [1, 2])
    evening.out("A1")
    evening.do("set_terms", name="Saturday")
    assert evening.status["name"] == "Saturday"
    assert refusal(evening, "set_terms", buy_in=1) == "finished"


def test_options_left_out_follow_the_profile(new_evening):
    evening = new_evening(rules="tda", seats=6, options={"dead_button": "player"})
    options = evening.state.terms.options
    assert (options.dead_button, options.across_tables, options.final_table) == ("player", "tie", 7)
    evening.do("set_terms", options={"final_table": 6})
    assert evening.state.terms.options.dead_button == "player"
    assert refusal(evening, "set_terms", options={"dead_buton": "seat"}) == "bad_terms"


def test_the_history_names_what_was_changed(new_evening):
    evening = new_evening()
    record = evening.do("set_terms", venue="Club", stack=5000, name="Friday")
    assert describe(record, evening.state) == "Setup changed: Venue, Starting stack"
