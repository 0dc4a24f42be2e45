"""Backups through the window: when they are made, the stick, and restoring."""

import shutil
import threading
from datetime import timedelta

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.evening import SEVEN_PM, field, read_state
from tests.gui.hands import cells, choose, click, dialog, notice, settle, words
from tests.session.laptop import catch_up
from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.base.refusal import Refusal
from tournament_director.club.preferences import Preferences
from tournament_director.session.director import Director
from tournament_director.storage import backups
from tournament_director.storage.backups import FOLDER_NAME, Backup

pytestmark = pytest.mark.durable


def kept(folder=None):
    """Each backup's reason and the players it has left in, the oldest first."""
    found = backups.find([folder or paths.backups_folder()])
    return [(found[file].reason, read_state(file).remaining) for file in reversed(found)]


def pick_folder(folder):
    chooser = dialog()
    assert isinstance(chooser, QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(folder))
    chooser.accept()
    settle()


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


def test_the_milestones_of_an_evening(new_evening, open_window):
    evening = new_evening(*field(13), seats=6)
    window = open_window(evening)
    evening.start()
    catch_up(window, minutes=41)
    evening.wait(seconds=1)
    evening.out("Player 1", "Player 2")
    evening.do("reinstate", player="Player 2")
    for name in field(12)[1:]:
        evening.wait(seconds=1)
        evening.do("balance")
        evening.out(name)
    window.close()
    assert kept() == [
        *(("opened", 13), ("draw", 13), ("start", 13), ("break", 13), ("before-correction", 11)),
        *(("table-break", 12), ("final-table", 6), ("finish", 1)),
    ]


def test_routine_backups_wait_for_a_change_and_three_minutes(evening, open_window):
    window = open_window(evening)
    evening.out("Anna")
    catch_up(window, minutes=2)
    assert kept() == [("opened", 4)]
    catch_up(window, minutes=1)
    catch_up(window, minutes=10)
    evening.out("Boris")
    window.close()
    assert kept() == [("opened", 4), ("routine", 3), ("closed", 2)]
    assert next(iter(backups.find([paths.backups_folder()]))).name.startswith("2026-03-06_19-13-00+0100_closed_")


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


def test_a_hanging_stick_holds_up_neither_play_nor_the_laptops_backups(evening, open_window, stick):
    window = open_window(evening)
    use_stick(window, stick)
    freed = threading.Event()
    window.desk.session.backups.second.worker.add(lambda: freed.wait(60))
    evening.out("Anna", "Boris", "Carla")
    window.desk.session.backups.here.worker.wait(60)
    assert (kept()[-1], kept(stick)[-1]) == (("finish", 1), ("by-hand", 4))
    freed.set()


def test_a_failing_disk_leaves_no_half_backup(evening, open_window, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr("os.fsync", full)
        window = open_window(evening)
        catch_up(window)
        assert "No space left on device" in notice(window)
        assert list(paths.backups_folder().glob("*/*")) == []
    catch_up(window, seconds=5)
    assert kept() == [("opened", 4)]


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
        assert rows[0] == ["March 6, 2026, 19:01:00", "Friday", "Finish", "This laptop"]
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


@pytest.mark.parametrize("name", ["../../a:b*?", "?", "Ü" * 200, "Friday_night.v2"])
def test_any_name_makes_a_file_name(tmp_path, name):
    file = tmp_path / Backup(SEVEN_PM, "break", 7, name).file_name
    write_whole(file, b"x")
    assert [(each.at, each.reason) for each in backups.find([tmp_path]).values()] == [(SEVEN_PM, "break")]
    assert not set(file.name) & set(':*?/\\"<>|')


def test_pruning_keeps_the_recent_the_hourly_the_start_and_strangers(tmp_path):
    made = [Backup(SEVEN_PM, "start", 1, "F")]
    for step in range(100):
        at = SEVEN_PM + timedelta(minutes=3 * step)
        made += [Backup(at, "routine", step + 2, "F"), Backup(at, "table-break", step + 2, "F")]
    for name in (*(backup.file_name for backup in made), "mine.tdbackup", "notes.txt"):
        (tmp_path / name).touch()
    backups.prune(tmp_path / made[-1].file_name)
    left = backups.find([tmp_path]).values()
    assert sorted(each.actions for each in left if each.reason == "routine") == [21, 41, 61, 81, *range(92, 102)]
    assert sorted(each.actions for each in left if each.reason != "routine") == [1, *range(42, 102)]
    assert {"mine.tdbackup", "notes.txt"} < {file.name for file in tmp_path.iterdir()}
