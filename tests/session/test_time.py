"""Crash, sleep and a system clock that is set, as the window meets them."""

import shutil
from datetime import timedelta, timezone

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.gui.hands import click, dialog, let_pass, notice, press, type_text, words
from tests.session.laptop import Laptop, catch_up
from tournament_director.base import timekeeper
from tournament_director.session.director import Director
from tournament_director.session.heartbeat import heartbeat_file
from tournament_director.tournament import commands as do

pytestmark = pytest.mark.durable


def shown(window):
    return window.desk.clock.level, window.console.top_bar.time.text(), window.desk.clock.running


def verbs(evening):
    return [record.action.verb for record in evening.director.timeline.records]


def in_front(qtbot):
    """A window manager gives the dialog the keyboard. Offscreen there is none."""
    dialog().activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog())


def crash(window, evening, **span):
    """Leaves the files as they are now, without what closing would write."""
    window.desk.session.wait(60)
    alive = heartbeat_file(evening.director.path)
    kept = shutil.copy(alive, alive.with_name("kept"))
    window.close()
    shutil.move(kept, alive)
    evening.wait(**span)
    evening.reopen()


@pytest.mark.parametrize(
    ("answer", "clock"), [("Play stopped", (1, "13:00", False)), ("Play went on", (2, "18:00", True))]
)
def test_after_a_crash_both_readings_are_offered(evening, open_window, answer, clock):
    window = open_window(evening)
    catch_up(window, minutes=7)
    assert verbs(evening)[-1] == "start"
    crash(window, evening, minutes=15)
    window = open_window(evening)
    for part in ("from 19:07:00 to 19:22:00", "13:00\nLevel 1 · 25 / 50", "18:00\nLevel 2 · 50 / 100"):
        assert part in words(dialog())
    click(dialog(), answer)
    assert (dialog(), shown(window)) == (None, clock)
    crash(window, evening)
    assert shown(open_window(evening)) == clock
    assert dialog() is None


def test_an_open_question_survives_a_second_crash_and_stray_keys(evening, open_window, qtbot):
    window = open_window(evening)
    catch_up(window, minutes=7)
    crash(window, evening, minutes=1)
    window = open_window(evening)
    in_front(qtbot)
    type_text("\n ")
    press(Qt.Key.Key_Escape)
    catch_up(window, minutes=1)
    assert "11:00" in words(dialog())
    window.close()
    evening.reopen()
    window = open_window(evening)
    in_front(qtbot)
    type_text("\t\n")
    assert shown(window) == (1, "13:00", False)


@pytest.mark.parametrize("beat", [b"", b"\xff\x00 rubbish", b"2020-01-01T00:00:00+00:00 2026-03-06T19:09:00+01:00"])
def test_without_a_usable_heartbeat_the_last_action_counts(evening, open_window, beat):
    evening.wait(minutes=3)
    evening.out("Anna")
    heartbeat_file(evening.director.path).write_bytes(beat)
    evening.wait(minutes=10)
    evening.reopen()
    window = open_window(evening)
    click(dialog(), "Play stopped")
    assert shown(window) == (1, "17:00", False)


def test_a_time_reset_by_a_flat_battery_does_not_wind_the_level_back(evening, open_window):
    window = open_window(evening)
    catch_up(window, minutes=25)
    crash(window, evening, days=-900)
    window = open_window(evening)
    assert "set back" in notice(window)
    let_pass(window, minutes=1)
    assert shown(window) == (2, "14:00", True)


@pytest.mark.parametrize("set_by", [0, 60, -60])
def test_waking_asks_even_if_a_command_or_a_new_time_comes_first(evening, open_window, set_by):
    laptop, window = Laptop(evening), open_window(evening)
    let_pass(window, minutes=4)
    laptop.sleep(minutes=20)
    laptop.set_time(minutes=set_by)
    assert window.desk.run(do.Rename(player="Anna", name="Anne"))
    let_pass(window)
    assert "slept from 19:04:00 to 19:24:00" in words(dialog())
    click(dialog(), "Play stopped")
    assert shown(window) == (1, "16:00", False)
    assert window.desk.now == evening.time


def test_a_frozen_window_or_sleep_in_a_pause_asks_nothing(evening, open_window):
    laptop, window = Laptop(evening), open_window(evening)
    let_pass(window, seconds=50)
    assert dialog() is None
    click(window, "Pause")
    laptop.sleep(minutes=30)
    click(window, "Resume")
    let_pass(window, seconds=10)
    assert (dialog(), shown(window)) == (None, (1, "19:00", True))


@pytest.mark.parametrize("minutes", [60, -60, 0.02, 500_000])
@pytest.mark.parametrize("first", ["tick", "command"])
def test_setting_the_system_clock_never_moves_the_level(evening, open_window, minutes, first):
    laptop, window = Laptop(evening), open_window(evening)
    let_pass(window, seconds=30)
    seen = []
    window.desk.changed.connect(lambda: seen.append(window.desk.clock.seconds_left))
    laptop.set_time(minutes=minutes)
    assert window.desk.clock.seconds_left == 1170
    if first == "tick":
        let_pass(window)
    evening.out("Anna")
    assert (seen, dialog()) == ([1170, 1170], None)
    assert verbs(evening)[-2:] == ["time_changed", "eliminate"]
    assert (evening.state.exits.first.level, evening.state.exits.first.at) == (1, evening.time)
    with Director.open(evening.director.path, read_only=True) as saved:
        assert saved.clock(evening.time + timedelta(seconds=10)).seconds_left == 1160


def test_a_new_time_that_cannot_be_saved_yet_moves_nothing_either(evening, open_window):
    laptop, window = Laptop(evening), open_window(evening)
    evening.director.journal.db.execute("PRAGMA query_only = ON")
    laptop.set_time(hours=1)
    let_pass(window, seconds=30)
    assert (shown(window), verbs(evening)[-1]) == ((1, "19:30", True), "start")
    evening.director.journal.db.execute("PRAGMA query_only = OFF")
    let_pass(window, seconds=30)
    assert (shown(window), verbs(evening)[-1]) == ((1, "19:00", True), "time_changed")


def test_daylight_saving_is_no_change_at_all(evening, open_window):
    Laptop(evening)
    window = open_window(evening)
    evening.time = evening.time.astimezone(timezone(timedelta(hours=2)))
    let_pass(window, seconds=30)
    assert (dialog(), shown(window), verbs(evening)[-1]) == (None, (1, "19:30", True), "start")


def test_the_real_clocks_are_watched_by_default(evening, monkeypatch):
    evening.director.close()
    system = [timekeeper.system_now()]
    monkeypatch.setattr("tournament_director.session.director.system_now", lambda: system[0])
    with Director.open(evening.director.path) as director:
        before = director.now()
        system[0] += timedelta(days=30)
        assert abs(director.now() - before) < timedelta(days=1)
