"""The names of backup files, and which of them are kept."""

from datetime import timedelta

import pytest

from tests.evening import SEVEN_PM
from tournament_director.base.files import write_whole
from tournament_director.storage import backups
from tournament_director.storage.backups import Backup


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
