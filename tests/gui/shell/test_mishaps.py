"""An unexpected error is logged and shown, and the clock runs on."""

import sys

import pytest

from tests.gui.hands import as_read, click, dialog, field, let_pass, notice, type_text
from tournament_director.base import paths
from tournament_director.gui.shell.process import ErrorReporter

# Errors have to reach the app's own hook.
pytestmark = pytest.mark.qt_no_exception_capture


def fail(*_arguments, **_options):
    raise RuntimeError("<b>out of the blue</b>")


@pytest.fixture
def evening(new_evening):
    return new_evening("Anna", "Boris", "Cleo", "Dora").start()


@pytest.fixture
def window(open_window, evening, monkeypatch):
    window = open_window(evening)
    monkeypatch.setattr(sys, "excepthook", ErrorReporter(window).report)
    return window


def test_an_error_is_logged_and_shown_and_the_evening_goes_on(window, evening, qtbot):
    with pytest.MonkeyPatch.context() as fault:
        fault.setattr(evening.director, "do", fail)
        evening.wait(seconds=0.9)
        window.desk.tick()
        click(window, "Pause")
    shown = as_read(dialog())
    assert "RuntimeError: <b>out of the blue</b>" in shown
    assert str(paths.log_file()) in shown
    log = paths.log_file().read_text("utf-8")
    assert "Traceback" in log
    assert "in toggle_clock" in log

    evening.wait(seconds=89.1)
    qtbot.waitUntil(lambda: field(window, "Time left").text() == "18:30")
    click(dialog(), "OK")
    type_text("anna\n\n")
    assert notice(window) == "Anna out, 4th"


def test_an_error_at_every_tick_neither_buries_the_console_nor_fills_the_log(window):
    window.desk.ticked.connect(fail)
    for _second in range(10):
        let_pass(window, seconds=1)
    click(dialog(), "OK")
    let_pass(window, seconds=1)
    assert dialog() is None
    assert paths.log_file().read_text("utf-8").count("Traceback") == 3
    assert field(window, "Time left").text() == "19:49"


def test_an_error_is_shown_even_if_the_log_cannot_be_written(window, evening, monkeypatch):
    paths.log_file().mkdir(parents=True)
    monkeypatch.setattr(evening.director, "do", fail)
    for _attempt in range(2):
        click(window, "Pause")
        assert "It could not be written to the log." in as_read(dialog())
        click(dialog(), "OK")
