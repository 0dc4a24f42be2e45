"""An event file is double-clicked, with the app on its start page or in the middle of an evening."""

import subprocess
import sys

import pytest

from tests.gui.hands import dialog, keys, settle, words
from tournament_director.gui.app import open_double_clicked

# A process has one application, so the real one needs a process of its own.
FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from tournament_director.gui import app

def double_click():
    application = app.Application.instance()
    application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
    print([window.windowTitle().split()[0] for window in application.topLevelWidgets() if window.isVisible()])
    application.quit()

class Clicked(app.Application):
    def exec(self):
        QTimer.singleShot(0, double_click)
        return super().exec()

app.Application = Clicked
app.run(None)
"""


@pytest.fixture
def saturday(new_evening):
    evening = new_evening("Ben", "Eva", name="Saturday")
    evening.director.close()
    return evening.director.path.rename(evening.director.path.with_name("für Jörg #1.tdir"))


def test_the_finders_event_opens_the_file(saturday, monkeypatch):
    monkeypatch.setenv("TOURNAMENT_DIRECTOR_SOUND", "off")
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    shown = subprocess.check_output([sys.executable, "-c", FINDER, saturday], text=True, timeout=100)
    assert shown == "['Saturday']\n"


def test_the_open_event_only_comes_to_the_front(new_evening, open_window):
    evening = new_evening("Anna", "Tom").start()
    window = open_window(evening)
    desk = window.desk
    window.showMinimized()
    open_double_clicked(window, evening.director.path)
    assert (window.desk, window.isMinimized(), dialog()) == (desk, False, None)


def test_another_event_opens_beside_the_evening(new_evening, open_window, saturday):
    window = open_window(new_evening("Anna", "Tom").start())
    open_double_clicked(window, saturday)
    friday, shown = window.events.desks
    assert (friday.clock.running, window.desk, shown.state.terms.name) == (True, shown, "Saturday")


def test_it_waits_for_an_open_dialog(new_evening, open_window, saturday):
    window = open_window(new_evening("Anna", "Tom").start())
    keys("Ctrl+L")
    open_double_clicked(window, saturday)
    assert window.desk.state.terms.name == "Friday"
    dialog().reject()
    settle()
    assert window.desk.state.terms.name == "Saturday"


def test_a_ruling_without_an_event_is_kept(open_window, saturday):
    window = open_window()
    window.show_ruling_desk()
    at_work = window.shown
    open_double_clicked(window, saturday)
    assert "Go back to the start page" in words(dialog())
    dialog().accept()
    assert (window.shown, dialog()) == (at_work, None)


def test_a_bad_file_is_explained(open_window, saturday):
    saturday.write_text("shopping list")
    open_double_clicked(open_window(), saturday)
    assert "is not a Tournament Director event" in words(dialog())


def test_a_word_of_the_command_line_is_no_file(open_window, tmp_path):
    open_double_clicked(open_window(), tmp_path / "demo")
    assert dialog() is None


def test_a_second_copy_of_the_app_leaves_the_event_to_the_first(new_evening, open_window):
    evening = new_evening("Anna", "Tom", "Pia").start()
    second = open_window()
    second.open_file(evening.director.path)
    assert "is open in another copy of the app" in words(dialog())
    evening.out("Pia")
    before = evening.status
    evening.reopen()
    assert (second.desk, evening.status) == (None, before)


def test_an_event_that_another_copy_holds_opens_once_that_has_let_go(new_evening, open_window):
    other, window = new_evening("Anna").director, open_window()
    window.open_file(other.path)
    assert "open in another copy" in words(dialog())
    dialog().accept()
    other.close()
    window.open_file(other.path)
    assert window.desk.state.entry_count == 1
