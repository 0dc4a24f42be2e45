"""The names of backup files, and which of them are kept."""

import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from tests.evening import SEVEN_PM, field
from tournament_director.base import paths
from tournament_director.base.files import write_whole
from tournament_director.session.director import Director
from tournament_director.storage import backups
from tournament_director.storage.backup_writer import BackupWriter
from tournament_director.storage.backups import Backup
from tournament_director.tournament import commands as do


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
    backups.prune(tmp_path / made[-1].file_name, lambda file: True)
    left = backups.find([tmp_path]).values()
    assert sorted(each.actions for each in left if each.reason == "routine") == [21, 41, 61, 81, *range(92, 102)]
    assert sorted(each.actions for each in left if each.reason != "routine") == [1, *range(42, 102)]
    assert {"mine.tdbackup", "notes.txt"} < {file.name for file in tmp_path.iterdir()}


def test_damaged_backups_push_out_no_sound_one(new_evening, tmp_path):
    evening = new_evening(*field(14)).start()
    writer = BackupWriter(evening.director.journal, tmp_path, "kept", removable=False)

    def back_up(*names):
        for name in names:
            evening.out(name)
            writer.copy(Backup(SEVEN_PM, "routine", evening.director.timeline.version, "F"))
        writer.worker.wait(60)
        return list(backups.find([tmp_path / "kept"]))

    files = back_up(*field(11))
    sound = files[8:]
    for file in files[:8]:
        file.write_bytes(file.read_bytes().replace(b"Player 3", b"Player 8"))
    for number in range(100, 112):
        (tmp_path / "kept" / Backup(SEVEN_PM, "routine", number, "F").file_name).write_bytes(b"cut off")
    assert len(sound) == 2 and set(sound) < set(back_up("Player 12"))
    writer.worker.close()


def test_the_most_actions_come_first_after_the_time_was_set_back(tmp_path):
    made = {
        "tonight": [(SEVEN_PM - timedelta(days=9000), 30), (SEVEN_PM - timedelta(hours=1), 20), (SEVEN_PM, 10)],
        "last week": [(SEVEN_PM - timedelta(days=7), 500)],
    }
    for name, each in made.items():
        (folder := tmp_path / backups.folder_name(Path(name), each[-1][0])).mkdir()
        for at, actions in each:
            (folder / Backup(at, "routine", actions, name).file_name).touch()
    assert [backup.actions for backup in backups.find([tmp_path]).values()] == [30, 20, 10, 500]


def test_a_released_sample_is_backed_up_and_pruned_with_the_other_samples():
    paths.samples_folder().mkdir(parents=True)
    sample = shutil.copy(Path(__file__).parents[1] / "releases" / "format-1.tdir", paths.samples_folder())
    with Director.open(Path(sample)) as director:
        director.do(do.Rename("Gus", "Gustav"))
    (file,) = backups.find([paths.backups_folder()])
    assert file.parent.name == backups.SAMPLE_FOLDER
    for number in range(60):
        (newest := file.with_name(Backup(SEVEN_PM, "finish", 1000 + number, "F").file_name)).touch()
    backups.prune(newest, lambda file: True)
    assert not file.exists()
