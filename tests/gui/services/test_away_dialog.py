"""Crash, sleep and a system clock that is set, as the window meets them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.gui.background import catch_up, crash
from tests.gui.hands import click, dialog, let_pass, notice, press, type_text, words
from tests.session.laptop import Laptop
from tournament_director.tournament import commands as do

pytestmark = pytest.mark.durable


@pytest.fixture
def evening(new_evening):
    return new_evening("Anna", "Boris", "Carla", "Dora").start()


def shown(window):
    return window.desk.clock.level, window.console.top_bar.time.text(), window.desk.clock.running


def verbs(evening):
    return [record.action.verb for record in evening.director.timeline.records]


def in_front(qtbot):
    """A window manager gives the dialog the keyboard. Offscreen there is none."""
    dialog().activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog())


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


def test_with_no_heartbeat_the_clock_goes_back_to_the_last_action(evening, open_window):
    evening.wait(minutes=3)
    evening.out("Anna")
    evening.wait(minutes=10)
    evening.reopen()
    window = open_window(evening)
    click(dialog(), "Play stopped")
    assert shown(window) == (1, "17:00", False)


def test_a_frozen_window_or_a_new_system_time_asks_nothing(evening, open_window):
    laptop, window = Laptop(evening), open_window(evening)
    let_pass(window, seconds=50)
    laptop.set_time(hours=1)
    let_pass(window, seconds=10)
    assert (dialog(), shown(window), verbs(evening)[-1]) == (None, (1, "19:00", True), "time_changed")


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
    for _minute in range(4):  # on Windows, a longer time without a tick is itself taken for sleep
        let_pass(window, minutes=1)
    laptop.sleep(minutes=20)
    laptop.set_time(minutes=set_by)
    assert window.desk.run(do.Rename(player="Anna", name="Anne"))
    let_pass(window)
    assert "slept from 19:04:00 to 19:24:00" in words(dialog())
    click(dialog(), "Play stopped")
    assert shown(window) == (1, "16:00", False)
    assert window.desk.now == evening.time
