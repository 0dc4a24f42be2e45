"""Backups through the window: the stick, and restoring."""

import shutil

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.gui.background import catch_up
from tests.gui.hands import cells, choose, click, dialog, notice, settle, words
from tests.session.laptop import kept
from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.club.preferences import Preferences
from tournament_director.session.director import Director
from tournament_director.storage import backups
from tournament_director.storage.backups import FOLDER_NAME

pytestmark = pytest.mark.durable


def pick_folder(folder):
    chooser = dialog()
    assert isinstance(chooser, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(folder))
    chooser.accept()
    settle()


@pytest.fixture
def evening(new_evening):
    return new_evening("Anna", "Boris", "Carla", "Dora").start()


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def use_stick(window, stick):
    click(window, "Menu")
    choose("Backups…")
    click(dialog(), "Choose a folder…")
    pick_folder(stick)
    catch_up(window)
    assert "Last backup: 19:00:00 (By hand)" in words(dialog())
    click(dialog(), "OK")


def test_closing_the_window_backs_up_what_has_changed(evening, open_window):
    window = open_window(evening)
    evening.out("Anna")
    window.close()
    assert kept() == [("opened", 4), ("closed", 3)]


def test_a_pulled_stick_is_told_once_and_catches_up(evening, open_window, stick):
    window = open_window(evening)
    use_stick(window, stick)
    assert Preferences.load().second_backup_folder == str((stick / FOLDER_NAME).resolve())
    pocket = stick.rename(stick.with_name("pocket"))
    stick.mkdir()  # its mount point stays behind
    catch_up(window, seconds=5)
    assert "is missing" in notice(window)
    evening.out("Anna")
    evening.do("reinstate", player="Anna")
    catch_up(window, minutes=3)
    assert notice(window) is None
    assert "Stick missing" in words(window.console.top_bar)
    assert (list(stick.iterdir()), kept()[-1]) == ([], ("routine", 4))
    stick.rmdir()
    pocket.rename(stick)
    catch_up(window, seconds=5)
    assert "have resumed" in notice(window)
    assert "Stick missing" not in words(window.console.top_bar)
    assert kept(stick) == [("by-hand", 4), ("before-correction", 3), ("routine", 4)]


def test_a_folder_that_cannot_be_used_is_refused(evening, open_window, stick):
    (stick / FOLDER_NAME).write_text("a file")
    window = open_window(evening)
    window.show_backups()
    click(dialog(), "Choose a folder…")
    pick_folder(stick)
    assert "Choose another folder" in words(dialog())
    assert window.preferences.second_backup_folder is None


def test_restoring_touches_neither_the_event_nor_the_backup(evening, open_window):
    window = open_window(evening)
    catch_up(window, minutes=1)
    evening.out("Anna", "Boris", "Carla")
    window.close_event()
    before = {file: file.read_bytes() for file in (evening.director.path, *backups.find([paths.backups_folder()]))}
    settle()
    for number in (1, 2):
        click(window, "Restore a backup…")
        rows = cells(dialog().backups)
        assert rows[0] == ["March 6, 2026, 19:01:00", "Friday", "Finish", "8", "This laptop"]
        dialog().backups.selectRow(len(rows) - 1)
        assert "4 still in" in words(dialog())
        click(dialog(), "Restore")
        click(dialog(), "Play stopped")
        assert (window.desk.state.remaining, window.desk.clock.seconds_left) == (4, 1200)
        assert window.desk.director.path.name == f"2026-03-06-restored-{number}.tdir"
        window.close_event()
        shutil.rmtree(next(paths.backups_folder().glob("*restored*")))
        settle()
    assert {file: file.read_bytes() for file in before} == before


def test_another_laptop_restores_from_the_stick(evening, open_window, stick, tmp_path, monkeypatch):
    window = open_window(evening)
    use_stick(window, stick)
    evening.out("Anna")
    catch_up(window, minutes=5)
    window.close()
    monkeypatch.setenv("TOURNAMENT_DIRECTOR_HOME", str(tmp_path / "other"))
    window = open_window()
    window.watch.wait(minutes=12)
    click(window, "Restore a backup…")
    assert "No backups found" in words(dialog())
    click(dialog(), "Look in another folder…")
    pick_folder(stick)
    click(dialog(), "Restore")
    click(dialog(), "Play stopped")
    assert (window.desk.state.remaining, window.desk.clock.seconds_left) == (3, 900)


def test_a_damaged_backup_is_refused_and_a_sound_one_never_written_to(evening, open_window):
    open_window(evening).close()
    (file,) = backups.find([paths.backups_folder()])
    with pytest.raises(Refusal, match="is a backup"):
        Director.open(file)
    file.write_bytes(file.read_bytes()[:5000])
    click(open_window(), "Restore a backup…")
    click(dialog(), "Restore")
    assert "damaged" in dialog().problem.text()
    assert list(paths.events_folder().glob("*")) == []
