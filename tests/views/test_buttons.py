"""When the desk knows a table's button."""

from datetime import timedelta

import pytest

from tests.evening import field
from tournament_director.tournament.timeline import STATES_KEPT
from tournament_director.views.buttons import A_HAND_LASTS, known_hand

HAND = A_HAND_LASTS.total_seconds()


@pytest.fixture
def evening(new_evening):
    return new_evening(*field(16)).start()


def known(evening):
    timeline = evening.director.timeline
    return [table.number for table in evening.state.floor if known_hand(timeline, table.number, evening.time)]


def names(evening, table):
    return [evening.state.name_of(entry) for entry in evening.state.floor[table].taken.values()]


def mark(evening, table):
    evening.do("set_blinds", table=table, big_blind=max(evening.state.floor[table].taken))


def test_a_button_is_known_for_one_hand_after_it_was_drawn_marked_or_moved_on(evening):
    for learn, tables in (
        (lambda: None, [1, 2]),
        (lambda: mark(evening, 2), [2]),
        (lambda: evening.do("next_hand", table=1), [1]),
    ):
        learn()
        evening.wait(seconds=HAND - 1)
        assert known(evening) == tables
        evening.wait(seconds=1)
        assert known(evening) == []
    assert all(table["button"] for table in evening.status["tables"])
    assert known_hand(evening.director.timeline, 7, evening.time) is None


def test_the_time_before_the_start_a_pause_and_a_break_do_not_age_it(new_evening):
    evening = new_evening(*field(16))
    evening.do("draw_seats")
    assert known(evening) == []
    evening.do("draw_button")
    evening.wait(hours=1)
    assert known(evening) == [1, 2]
    evening.do("start")
    evening.wait(minutes=39)
    mark(evening, 1)
    evening.wait(seconds=30)
    evening.do("pause")
    evening.wait(hours=1)
    evening.do("resume")
    evening.wait(minutes=10, seconds=HAND - 31)
    assert (evening.director.clock().level, known(evening)) == (3, [1])
    evening.wait(seconds=1)
    assert known(evening) == []


def test_setting_the_blind_clock_does_not_change_its_age(evening):
    evening.wait(seconds=HAND - 1)
    evening.do("next_level")
    evening.do("add_time", seconds=600)
    assert known(evening) == [1, 2]
    evening.wait(seconds=1)
    evening.do("previous_level")
    assert known(evening) == []


def test_one_elimination_belongs_to_the_hand_and_a_second_shows_another(evening):
    first, second, third, *_ = names(evening, 1)
    evening.do("eliminate", players=[{"player": first, "chips": 100}, {"player": second, "chips": 200}])
    assert known(evening) == [1, 2]
    evening.out(third)
    assert known(evening) == [2]
    evening.do("undo")
    assert known(evening) == [1, 2]


def test_undoing_a_mark_forgets_it_and_a_redo_does_not_make_it_younger(evening):
    evening.wait(minutes=10)
    mark(evening, 1)
    evening.do("undo")
    assert known(evening) == []
    evening.do("redo")
    assert known(evening) == [1]
    evening.do("undo")
    evening.wait(seconds=HAND)
    evening.do("redo")
    assert known(evening) == []


@pytest.mark.parametrize("clock_runs", [False, True])
def test_hand_for_hand_keeps_a_known_button_and_finds_no_unknown_one(new_evening, clock_runs):
    evening = new_evening(*field(27)).start()
    evening.wait(minutes=10)
    mark(evening, 1)
    mark(evening, 3)
    evening.out(*names(evening, 3)[:2], names(evening, 2)[0])
    evening.do("hand_for_hand")
    if clock_runs:
        evening.do("resume")
    for _ in range(3):
        evening.wait(minutes=5)
        evening.do("table_done", table=1, players=[{"player": names(evening, 1)[0], "chips": 100}])
        evening.do("end_round")
        evening.do("balance")
        assert known(evening) == [1]
    mark(evening, 2)
    evening.wait(minutes=5)
    evening.do("end_round")
    assert known(evening) == [1, 2]


def test_a_new_table_and_the_final_table_draw_their_buttons(new_evening):
    evening = new_evening(*field(9), late_until=3).start()
    evening.wait(minutes=10)
    evening.do("register", player="Late")
    evening.do("balance")
    assert known(evening) == [2]
    evening.wait(minutes=10)
    evening.out("Late")
    assert known(evening) == []
    evening.do("balance")
    assert known(evening) == [1]


def test_a_renumbered_table_keeps_what_is_known(evening):
    evening.wait(minutes=10)
    mark(evening, 2)
    evening.do("renumber_table", table=2, to=5)
    assert known(evening) == [5]


def test_bagged_tables_have_no_button_until_the_next_day_is_drawn(new_evening):
    evening = new_evening(*field(4)).start()
    evening.do("count_chips", players=[{"player": name, "chips": 10000} for name in field(4)])
    evening.do("end_day")
    assert known(evening) == []
    evening.do("open_day", draw_only=True)
    evening.wait(hours=14)
    evening.do("open_day")
    assert known(evening) == [1]
    evening.do("resume")
    evening.wait(seconds=HAND)
    assert known(evening) == []


def test_a_system_clock_that_was_set_back_does_not_bring_a_button_back(evening):
    evening.wait(minutes=10)
    mark(evening, 1)
    evening.wait(minutes=-5)
    assert known(evening) == []
    evening.do("time_changed", was=(evening.time + timedelta(minutes=20)).isoformat())
    evening.wait(minutes=6)
    assert known(evening) == []
    mark(evening, 1)
    assert known(evening) == [1]


def test_a_reopened_file_knows_the_same_from_its_oldest_actions(evening):
    evening.wait(minutes=10)
    mark(evening, 1)
    evening.wait(seconds=HAND - 1)
    evening.do("pause")
    evening.wait(hours=1)
    for index in range(STATES_KEPT + 2):
        evening.do("lock_table", table=1, locked=index % 2 == 0)
    evening.reopen()
    evening.do("resume")
    assert known(evening) == [1]
    evening.wait(seconds=1)
    assert known(evening) == []
