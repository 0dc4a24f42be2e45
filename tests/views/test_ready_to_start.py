"""An event that is played on another day than was planned."""

import pytest

from tournament_director.views.todo import to_do


@pytest.mark.parametrize(("day", "asks"), [(4, True), (5, False), (6, False), (13, True)])
def test_the_last_card_before_the_start_offers_todays_date(new_evening, day, asks):
    evening = new_evening("Anna", "Boris", date=f"2026-03-{day:02}")
    evening.do("draw_seats")
    evening.do("draw_button")
    director = evening.director
    last = to_do(director.timeline, director.now()).cards[0].choices[-1]
    assert (last.text == "Date it today") == asks
    if asks:
        director.do(last.commands)
        assert evening.state.terms.date == director.now().date()
