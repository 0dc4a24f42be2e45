"""An event's league, and points that are adjusted by hand."""

import pytest

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.league import Adjustment, League


def test_league_and_adjustments_are_open_after_the_end_and_outlast_reopening(new_evening):
    evening = new_evening("Ann", "Ben").start()
    evening.out("Ann")
    evening.do("set_terms", league={"name": " Friday  League", "formula": "n - r + 1"})
    evening.do("adjust_points", player="Ann", points=-2.5, reason="Late")
    evening.do("adjust_points", player="Ben", knockouts=1, reason="Mistake")
    evening.do("undo")
    evening.reopen()
    assert evening.state.terms.league == League(name="Friday League", formula="n - r + 1")
    assert evening.state.adjustments == (Adjustment(1, -2.5, 0, "Late"),)


@pytest.mark.parametrize(
    ("fields", "code"),
    [({"points": 1, "reason": " "}, "no_reason"), ({"points": 1e10, "reason": "Typo"}, "bad_points")],
)
def test_an_adjustment_needs_a_reason_and_a_sane_number(new_evening, fields, code):
    with pytest.raises(Refusal) as refused:
        new_evening("Ann", "Ben").do("adjust_points", player="Ann", **fields)
    assert refused.value.code == code
