"""The blind clock. The structure is 20, 20, a break of 10, and 15 minutes."""

import pytest

from tests.evening import LEVELS
from tests.tournament.helpers import refusal, running
from tournament_director.tournament.model.structure import with_minutes

FIRST, SECOND, BREAK, THIRD = LEVELS
EXTRA = {"small": 30, "big": 60, "minutes": 12}


@pytest.fixture
def evening(new_evening):
    return running(new_evening, [1, 2, 3, 4], late_until=9)


def shown(evening):
    """The big blind, or "break", and the minutes left."""
    clock = evening.status["clock"]
    return "break" if clock["break"] else clock["big"], clock["seconds_left"] / 60


def test_it_stands_until_the_start(new_evening):
    evening = new_evening()
    evening.wait(hours=1)
    assert shown(evening) == (50, 20)
    assert refusal(evening, "resume") == "not_started"


@pytest.mark.parametrize(
    ("minutes", "expected"), [(5, (50, 15)), (20, (100, 20)), (23, (100, 17)), (44, ("break", 6)), (51, (200, 14))]
)
def test_a_freeze_loses_no_time_and_the_overrun_is_carried(evening, minutes, expected):
    evening.wait(minutes=minutes)
    assert shown(evening) == expected
    evening.reopen()
    assert shown(evening) == expected


def test_a_break_keeps_the_level_before_it_and_knows_the_next(evening):
    evening.wait(minutes=25)
    assert evening.director.clock().seconds_to_break == 15 * 60
    evening.wait(minutes=20)
    reading = evening.director.clock()
    assert (reading.level, reading.blinds.big, reading.next_blinds.big) == (2, 100, 200)


def test_the_last_level_runs_on(evening):
    evening.wait(hours=9)
    assert shown(evening) == (200, 0)
    assert refusal(evening, "next_level") == "last_level"


def test_pausing_loses_not_even_parts_of_a_second(evening):
    for _ in range(100):
        evening.wait(milliseconds=600)
        evening.do("pause")
        evening.wait(minutes=3)
        evening.do("resume")
    assert shown(evening) == (50, 19)


@pytest.mark.parametrize(
    "command",
    [
        {"verb": "next_level"},
        {"verb": "previous_level"},
        {"verb": "add_time", "seconds": 60},
        {"verb": "set_levels", "levels": [EXTRA]},
        {"verb": "register", "player": "Ida"},
        {"verb": "eliminate", "players": [{"player": "A1"}]},
        {"verb": "cancel"},
    ],
    ids=lambda command: command["verb"],
)
def test_nothing_but_resume_un_pauses(evening, command):
    evening.do("next_hand", table=1)
    evening.do("pause")
    for step in (command, {"verb": "undo"}, {"verb": "redo"}):
        evening.do(**step)
        assert not evening.director.clock().running


def test_levels_can_be_ended_and_gone_back_to(evening):
    evening.wait(minutes=3)
    evening.do("next_level")
    evening.do("next_level")
    assert shown(evening) == ("break", 10)
    evening.do("previous_level")
    assert shown(evening) == (100, 20)


def test_minutes_can_be_added_and_taken(evening):
    evening.do("add_time", seconds=300)
    evening.do("add_time", seconds=-60)
    assert shown(evening) == (50, 24)
    assert refusal(evening, "add_time", seconds=-24 * 60) == "no_time"
    assert refusal(evening, "add_time", seconds=10**30) == "too_long"
    assert refusal(evening, "add_time", seconds=0) == "unchanged"


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ([FIRST | {"minutes": 5}, SECOND, BREAK, THIRD], (100, 12)),
        ([FIRST, SECOND | {"minutes": 30}, BREAK, THIRD], (100, 22)),
        ([FIRST, SECOND | {"minutes": 5}, BREAK, THIRD], (100, 1)),
        ([FIRST, SECOND | {"big": 120}, BREAK, THIRD], (120, 12)),
        ([FIRST, EXTRA, SECOND, BREAK, THIRD], (100, 12)),
        ([FIRST, BREAK, SECOND, BREAK, THIRD], (100, 12)),
        ([SECOND, BREAK, THIRD], (100, 12)),
        ([FIRST, BREAK, THIRD], ("break", 10)),
    ],
)
def test_an_edit_keeps_the_level_and_the_time_played_and_undo_takes_it_back(evening, levels, expected):
    evening.wait(minutes=28)
    for edit in ({"verb": "set_levels", "levels": levels}, {"verb": "redo"}):
        evening.do(**edit)
        assert shown(evening) == expected
        evening.do("undo")
        assert shown(evening) == (100, 12)


def test_undoing_an_old_edit_does_not_take_back_the_levels_played_since(evening):
    evening.do("set_levels", levels=[FIRST | {"minutes": 5}, SECOND, BREAK, THIRD])
    evening.wait(minutes=7)
    evening.do("undo")
    assert shown(evening) == (100, 18)


def test_a_level_added_after_the_last_has_run_out_begins_now(evening):
    evening.wait(hours=3)
    evening.do("set_levels", levels=[*LEVELS, EXTRA])
    assert shown(evening) == (60, 12)


def test_a_break_after_the_last_level_is_taken_once(evening):
    evening.do("set_levels", levels=[FIRST, BREAK])
    evening.wait(minutes=31)
    for verb in ("pause", "resume"):
        evening.do(verb)
        assert shown(evening) == (50, 0)
    evening.do("set_levels", levels=[FIRST, BREAK, SECOND])
    assert shown(evening) == (100, 20)


def test_making_all_levels_one_length_leaves_breaks_alone(evening):
    assert [level.minutes for level in with_minutes(evening.state.levels, 7)] == [7, 7, 10, 7]
