"""Who has changed seats, as the dialog, the TV, the move list and the advice are told."""

import pytest

from tests.two_days import TWO_DAYS, bag
from tournament_director.tournament import commands as do
from tournament_director.views.days import Days, day_ahead, days
from tournament_director.views.moves import move_list, moves_in, news

SEATS = {"Anna": (1, 1), "Ben": (1, 2), "Cleo": (1, 3), "Dora": (2, 1), "Emil": (2, 2), "Finn": (2, 3)}


@pytest.fixture
def evening(new_evening):
    evening = new_evening(*SEATS, seats=5, levels=TWO_DAYS).start(SEATS, button=1)
    evening.wait(minutes=10)
    return evening


def ways(evening, moves):
    return [(evening.state.name_of(move.entry), move.origin.table, move.to.table, move.to.seat) for move in moves]


def on_the_tv(evening):
    return ways(evening, news(evening.director.timeline, evening.time).moves)


def test_whoever_is_moved_twice_in_one_action_walks_once_from_where_he_sat(evening):
    record = evening.director.do([do.SeatPlayer("Anna", 2, 4), do.SeatPlayer("Anna", 2, 5)])
    assert ways(evening, moves_in(record.action)) == [("Anna", 1, 2, 5)]


def test_the_move_list_joins_moves_until_play_has_gone_on(evening):
    evening.do("seat", player="Anna", table=2, seat=4)
    evening.do("seat", player="Dora", table=1, seat=4)
    evening.do("seat", player="Anna", table=2, seat=5)
    assert ways(evening, move_list(evening.director.timeline)) == [("Anna", 1, 2, 5), ("Dora", 2, 1, 4)]
    evening.out("Dora")
    assert ways(evening, move_list(evening.director.timeline)) == [("Anna", 1, 2, 5)]
    evening.do("seat", player="Emil", table=1, seat=5)
    assert ways(evening, move_list(evening.director.timeline)) == [("Emil", 2, 1, 5)]


def test_the_move_list_leaves_out_what_is_undone_settled_or_back_where_it_began(evening):
    evening.do("seat", player="Anna", table=2, seat=4)
    evening.wait(minutes=6)
    evening.do("seat", player="Dora", table=1, seat=4)
    evening.do("seat", player="Ben", table=2, seat=5)
    evening.do("seat", player="Ben", table=1, seat=2)
    evening.do("seat", player="Emil", table=1, seat=5)
    evening.do("undo")
    assert ways(evening, move_list(evening.director.timeline)) == [("Dora", 2, 1, 4)]


def test_a_move_is_news_for_three_minutes_and_again_after_a_redo(evening):
    evening.do("seat", player="Anna", table=2, seat=4)
    evening.wait(minutes=2)
    evening.do("seat", player="Dora", table=1, seat=4)
    assert on_the_tv(evening) == [("Dora", 2, 1, 4), ("Anna", 1, 2, 4)]
    evening.wait(minutes=2)
    assert on_the_tv(evening) == [("Dora", 2, 1, 4)]
    evening.do("undo")
    assert on_the_tv(evening) == []
    evening.wait(minutes=9)
    evening.do("redo")
    assert on_the_tv(evening) == [("Dora", 2, 1, 4)]


def test_seat_cards_are_no_news_and_the_button_is_for_a_minute(new_evening):
    evening = new_evening(*SEATS, seats=5).start(SEATS, button=1)
    assert (on_the_tv(evening), news(evening.director.timeline, evening.time).button_drawn) == ([], True)
    evening.wait(minutes=1)
    assert not news(evening.director.timeline, evening.time).button_drawn


def test_days_know_their_ends_their_draws_and_the_day_ahead(evening):
    timeline = evening.director.timeline
    assert (days(timeline), day_ahead(timeline, evening.time)) == (Days(), None)
    bag(evening.do, SEATS)
    night = evening.time
    evening.wait(hours=16)
    evening.do("open_day")
    assert (days(timeline), day_ahead(timeline, evening.time)) == (Days((night,), 1, evening.time), 2)
    assert [days(timeline).day_of(at) for at in (night, evening.time)] == [1, 2]
    evening.do("resume")
    evening.do("pause")
    assert day_ahead(timeline, evening.time) is None


def test_the_tv_keeps_a_move_whose_table_is_renumbered(evening):
    evening.do("seat", player="Anna", table=2, seat=4)
    evening.do("renumber_table", table=2, to=7)
    assert on_the_tv(evening) == [("Anna", 1, 7, 4)]
