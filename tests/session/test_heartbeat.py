"""Crash, sleep and a system clock that is set."""

from datetime import timedelta, timezone

import pytest

from tests.evening import SEVEN_PM
from tests.session.laptop import Laptop, crash, let_session_run
from tournament_director.base import timekeeper
from tournament_director.session.director import Director
from tournament_director.session.heartbeat import Absence, heartbeat_file

pytestmark = pytest.mark.durable


def verbs(evening):
    return [record.action.verb for record in evening.director.timeline.records]


def shown(evening):
    clock = evening.director.clock()
    return clock.level, clock.seconds_left, clock.running


def minutes_in(minutes):
    return SEVEN_PM + timedelta(minutes=minutes)


def test_an_absence_outlasts_closing_until_it_is_settled(evening, open_session):
    session = open_session(evening)
    let_session_run(session, minutes=7)
    crash(session, evening, minutes=1)
    for _ in range(2):
        session = open_session(evening)
        let_session_run(session, minutes=1)
        assert session.heartbeat.absence == Absence(minutes_in(7), slept=False)
        session.close()
        evening.reopen()
    session = open_session(evening)
    session.heartbeat.settle()
    let_session_run(session)
    crash(session, evening)
    assert open_session(evening).heartbeat.absence is None


def test_whoever_sets_the_clock_ends_an_absence(evening, open_session):
    laptop, session = Laptop(evening), open_session(evening)
    laptop.sleep(minutes=5)
    session.tick()
    assert session.heartbeat.absence == Absence(SEVEN_PM, slept=True)
    evening.do("next_level")
    assert session.heartbeat.absence is None


@pytest.mark.parametrize("beat", [b"", b"\xff\x00 rubbish", b"2020-01-01T00:00:00+00:00 2026-03-06T19:09:00+01:00"])
def test_without_a_usable_heartbeat_the_last_action_counts(evening, open_session, beat):
    evening.wait(minutes=3)
    evening.out("Anna")
    heartbeat_file(evening.director.path).write_bytes(beat)
    evening.wait(minutes=10)
    evening.reopen()
    assert open_session(evening).heartbeat.absence.since == minutes_in(3)


def test_a_frozen_app_or_sleep_in_a_pause_is_no_absence(evening, open_session):
    laptop, session = Laptop(evening), open_session(evening)
    let_session_run(session, seconds=50)
    assert session.heartbeat.absence is None
    evening.do("pause")
    laptop.sleep(minutes=30)
    evening.do("resume")
    let_session_run(session, seconds=10)
    assert (session.heartbeat.absence, shown(evening)) == (None, (1, 1140, True))


def test_a_new_time_that_cannot_be_saved_yet_moves_nothing(evening, open_session):
    laptop, session = Laptop(evening), open_session(evening)
    evening.director.journal.db.execute("PRAGMA query_only = ON")
    laptop.set_time(hours=1)
    let_session_run(session, seconds=30)
    assert (shown(evening), verbs(evening)[-1]) == ((1, 1170, True), "start")
    evening.director.journal.db.execute("PRAGMA query_only = OFF")
    let_session_run(session, seconds=30)
    assert (shown(evening), verbs(evening)[-1]) == ((1, 1140, True), "time_changed")


def test_daylight_saving_is_no_change_at_all(evening, open_session):
    Laptop(evening)
    session = open_session(evening)
    evening.time = evening.time.astimezone(timezone(timedelta(hours=2)))
    let_session_run(session, seconds=30)
    assert (session.heartbeat.absence, shown(evening), verbs(evening)[-1]) == (None, (1, 1170, True), "start")


@pytest.mark.parametrize("minutes", [60, -60, 0.02, 500_000])
@pytest.mark.parametrize("first", ["tick", "command"])
def test_setting_the_system_clock_never_moves_the_level(evening, open_session, minutes, first):
    laptop, session = Laptop(evening), open_session(evening)
    let_session_run(session, seconds=30)
    seen = []
    session.listen(lambda news: seen.append(evening.director.clock().seconds_left))
    laptop.set_time(minutes=minutes)
    assert evening.director.clock().seconds_left == 1170
    if first == "tick":
        let_session_run(session)
    evening.out("Anna")
    assert (seen, session.heartbeat.absence) == ([1170, 1170], None)
    assert verbs(evening)[-2:] == ["time_changed", "eliminate"]
    assert (evening.state.exits.first.level, evening.state.exits.first.at) == (1, evening.time)
    with Director.open(evening.director.path, read_only=True) as saved:
        assert saved.clock(evening.time + timedelta(seconds=10)).seconds_left == 1160


def test_the_real_clocks_are_watched_by_default(evening, monkeypatch):
    evening.director.close()
    system = [timekeeper.system_now()]
    monkeypatch.setattr("tournament_director.session.director.system_now", lambda: system[0])
    with Director.open(evening.director.path) as director:
        before = director.now()
        system[0] += timedelta(days=30)
        assert abs(director.now() - before) < timedelta(days=1)
