"""The laptop is kept awake exactly while the clock runs."""

import threading
from contextlib import contextmanager

import pytest
import wakepy

from tests.gui.background import catch_up
from tests.gui.hands import click, notice, words
from tournament_director.club.preferences import Preferences
from tournament_director.gui.services.awake import keep_system_awake
from tournament_director.gui.shell.window import MainWindow


@pytest.fixture
def open_with(qtbot, new_evening, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")  # no word to the real desktop
    evening = new_evening("Anna", "Boris").start()

    def show(keep_awake):
        window = MainWindow(Preferences(), now=lambda: evening.time, keep_awake=keep_awake)
        window.watch = evening
        qtbot.addWidget(window)
        window.take_over(evening.director)
        window.show()
        return window

    return show


def test_it_follows_the_clock(open_with):
    window = open_with(keep_system_awake)
    for button, modes in (("Pause", ["keep.presenting"]), ("Resume", []), ("Menu", ["keep.presenting"])):
        catch_up(window)
        assert [mode.name for mode in wakepy.global_modes()] == modes
        assert "may sleep" not in words(window)
        click(window, button)
    window.console.menu.close()
    window.close_event()
    assert wakepy.global_modes() == []


def test_a_failure_is_told_once_and_stays_in_the_top_bar(open_with, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    window = open_with(keep_system_awake)
    catch_up(window)
    assert "cannot be kept awake" in notice(window)
    click(window, "Pause")
    click(window, "Resume")
    catch_up(window)
    assert notice(window) is None
    assert "Laptop may sleep" in words(window.console.top_bar)
    window.choose_language("de")
    window.console.show()
    assert "Standby droht" in words(window.console.top_bar)
    window.choose_language("en")


def test_a_desktop_that_hangs_and_then_fails_holds_nothing_up(open_with):
    answer = threading.Event()

    @contextmanager
    def slow():
        answer.wait(60)
        raise RuntimeError("no bus")
        yield

    window = open_with(slow)
    click(window, "Pause")
    click(window, "Resume")
    assert window.awake.worker.busy
    answer.set()
    catch_up(window)
    assert "Laptop may sleep" in words(window.console.top_bar)
