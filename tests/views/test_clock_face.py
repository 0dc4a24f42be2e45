"""The clock's face through an evening of two days."""

from tests.evening import field
from tests.views.cards import TWO_DAYS
from tournament_director.views.clock_face import clock_face, end_tonight


def face(evening):
    return clock_face(evening.state, evening.director.clock())


def end(evening):
    return end_tonight(evening.state, evening.director.clock(), evening.time)


def test_in_a_level_it_has_the_time_the_blinds_and_the_field(new_evening):
    evening = new_evening(*field(9))
    assert (face(evening).phase, face(evening).paused, end(evening)) == ("Not started", False, "")
    evening.start().out("Player 1")
    evening.wait(minutes=25, seconds=30)
    now = face(evening)
    assert (now.time_left, now.name, now.long_name, now.phase) == ("14:30", "Level 2", "Level 2: 50 / 100", "")
    assert (now.blinds.with_ante, now.next_blinds.with_ante) == ("50 / 100", "100 / 200 · BB ante 200")
    assert (now.seconds_to_break, now.next_break_ends_day) == (870, False)
    assert (now.remaining, now.entries, now.average, now.average_in_big_blinds, now.pool) == (8, 9, 11250, 112, 45000)
    evening.do("pause")
    assert (face(evening).phase, face(evening).paused) == ("Paused", True)


def test_in_a_break_the_average_is_measured_by_the_blinds_that_follow(new_evening):
    evening = new_evening(*field(9)).start()
    evening.wait(minutes=41)
    now = face(evening)
    assert (now.name, now.long_name, now.level, now.seconds_to_break) == ("Break", "Break, 10 min", 2, None)
    assert (now.blinds.blinds, now.blinds_ahead.blinds, now.average_in_big_blinds) == ("50 / 100", "100 / 200", 50)


def test_the_end_of_a_day_is_announced_and_the_next_day_is_named(new_evening):
    evening = new_evening(*field(2), levels=TWO_DAYS).start()
    now = face(evening)
    assert (now.seconds_to_break, now.next_break_ends_day) == (2400, True)
    assert end(evening) == "Day ends about 19:40"
    evening.wait(minutes=39)
    evening.do("count_chips", players=[{"player": name, "chips": 10000} for name in field(2)])
    evening.do("end_day")
    assert (face(evening).phase, face(evening).blinds_on_return.blinds) == ("Bagged", "100 / 200")
    evening.do("open_day")
    assert face(evening).phase == "Day 2 · Paused"
    evening.out("Player 1")
    assert face(evening).phase == "Finished"


def test_breaks_in_a_row_count_as_one(new_evening):
    level, rest = {"small": 25, "big": 50, "minutes": 20}, {"break": True, "minutes": 10}
    evening = new_evening(*field(2), levels=[level, rest, rest, level, rest, rest | {"ends_day": True}, level]).start()
    seen = []
    for minutes in (1, 20, 10, 20, 10):
        evening.wait(minutes=minutes)
        now = face(evening)
        seen.append((now.outlook.until, now.seconds_until // 60, now.seconds_to_play))
    assert seen[:3] == [("Next break", 19, None), ("Play resumes in", 19, 19 * 60), ("Next break", 29, 9 * 60)]
    assert seen[3:] == [("Next break", 9, None), ("Day ends in", 9, None)]
