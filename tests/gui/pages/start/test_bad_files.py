"""A file that cannot be opened: the window names the cause and offers the latest backup."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt

from tests.gui.hands import dialog, press, words
from tests.storage.files import flipped
from tournament_director.base import paths
from tournament_director.club.preferences import Preferences
from tournament_director.gui.kit.background import BackgroundJobs
from tournament_director.gui.pages.start.page import StartPage
from tournament_director.gui.shell.window import MainWindow
from tournament_director.session.director import Director
from tournament_director.storage import backups
from tournament_director.storage.restored import is_restored


def from_the_future(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")


MISHAPS = {
    "newer version": from_the_future,
    "is not a Tournament Director event": lambda path: path.write_text("shopping list"),
    "is cut off": lambda path: path.write_bytes(path.read_bytes()[:8192]),
    "is write-protected": lambda path: path.chmod(0o444),
    "does not exist": lambda path: path.unlink(),
}


@pytest.fixture
def played(qtbot, new_evening, open_window):
    """The window on its start page and an event with backups. Another event's backups are later."""
    evening, other = new_evening("Anna", "Tom", "Pia").start(), new_evening("Ben", "Eva", name="Other")
    window = open_window(evening)
    for each, command in ((evening, {"players": [{"player": "Tom"}]}), (other, None)):
        evening.wait(minutes=1)
        if command:
            each.do("eliminate", **command)
        else:
            window.take_over(each.director)
            each.start()
        window.close_event()
    # Windows lets nobody delete a file while the start page is reading it.
    readers = window.shown.findChildren(BackgroundJobs)
    qtbot.waitUntil(lambda: not any(reader.busy for reader in readers))
    return window, evening.director.path


@pytest.mark.parametrize("cause", MISHAPS)
@pytest.mark.parametrize("from_start_page", [False, True])
def test_the_latest_backup_is_offered(played, cause, from_start_page):
    window, path = played
    MISHAPS[cause](path)
    before = path.exists() and path.read_bytes()
    (window.shown if from_start_page else window).open_file(path)
    assert cause in words(dialog())
    press(Qt.Key.Key_Return)
    assert is_restored(window.desk.director.path)
    assert (window.desk.state.terms.name, window.desk.state.remaining) == ("Friday", 2)
    assert (path.exists() and path.read_bytes()) == before


def test_none_is_offered_for_an_event_in_use(played):
    window, path = played
    with Director.open(path):
        window.open_file(path)
    assert "is open in another copy" in words(dialog())
    assert "backup" not in words(dialog())


def test_a_launch_with_a_file_that_cannot_be_opened_ends_on_the_start_page(qtbot, tmp_path):
    window = MainWindow(Preferences(), empty=True)
    qtbot.addWidget(window)
    window.show()
    assert window.shown is None
    window.open_file(tmp_path / "gone.tdir")
    assert "does not exist" in words(dialog())
    dialog().reject()
    assert isinstance(window.shown, StartPage)


def test_a_damaged_backup_is_passed_over(played):
    window, path = played
    latest = next(iter(backups.find_for(path, [paths.backups_folder()])))
    for file in (path, latest):
        file.write_bytes(flipped(file.read_bytes(), 63 * 8))  # format 2 reads as 3
    window.open_file(path)
    assert "is damaged" in words(dialog())
    press(Qt.Key.Key_Return)
    assert window.desk.state.remaining == 3
