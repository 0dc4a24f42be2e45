"""A file that the release saved in format 1 is converted with its first new action, and by nothing else."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.evening import read_state
from tests.storage.files import snapshot
from tournament_director import EventFile
from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.cli.main import cli
from tournament_director.club import library
from tournament_director.club.directory import Directory
from tournament_director.session.director import Director
from tournament_director.storage import backups
from tournament_director.storage.erasure import Erasure
from tournament_director.tournament import commands as do

pytestmark = pytest.mark.durable

RELEASES = Path(__file__).parents[1] / "releases"
RENAME = do.Rename("Gus", "Gustav")
KILLED = """
import os, sys
from pathlib import Path
from tournament_director.session.director import Director
from tournament_director.tournament.commands import Rename

director = Director.open(Path(sys.argv[1]))
director.journal.db.execute("PRAGMA cache_size = 1")  # so that the file is written before the commit
director.journal.db.conn.set_trace_callback(lambda sql: sql.startswith(sys.argv[2]) and os._exit(9))
director.do(Rename("Gus", "Gustav"))
"""


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(RELEASES / "format-1.tdir", tmp_path))


@pytest.fixture
def backup(tmp_path):
    (kept,) = RELEASES.glob("home-1/backups/*/*")
    (tmp_path / "stick").mkdir()
    return Path(shutil.copy(kept, tmp_path / "stick"))


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def kept(path):
    return list(backups.find_for(path, [paths.backups_folder()]))


def actions(path):
    with Director.open(path, read_only=True) as director:
        return [record.action for record in director.timeline.records]


def event_id(path):
    with Director.open(path, read_only=True) as director:
        return director.journal.event_id


def test_it_is_backed_up_as_it_was_and_converted_once(path):
    before, history = path.read_bytes(), actions(path)
    for command in (RENAME, do.Undo()):
        with Director.open(path) as director:
            history.append(director.do(command).action)
    assert (contents(path)[0], actions(path)) == (2, history)
    assert [backup.read_bytes() for backup in kept(path)] == [before]


def test_the_backup_is_listed_under_the_name_of_the_event_like_any_other(path):
    with Director.open(path) as director:
        name = director.state.terms.name
        director.do(RENAME)
    assert name != path.stem
    assert [backups.Backup.named(file).event_name for file in kept(path)] == [name]


def test_an_old_event_its_copies_and_its_backups_have_one_id(path, tmp_path):
    copy, early = shutil.copy(path, tmp_path / "copy.tdir"), tmp_path / "early.tdbackup"
    early.write_bytes(snapshot(path, 3))
    for file in (path, copy):
        with Director.open(file) as director:
            director.do(RENAME)
    assert len({event_id(file) for file in (path, copy, early, *kept(path))}) == 1
    assert event_id(path) != event_id(Path(shutil.copy(RELEASES / "format-1-days.tdir", tmp_path)))


def ask_for_status(file):
    with EventFile(file) as event:
        assert event.apply({"do": "status"})["ok"]
        assert not event.apply({"do": "rename", "player": "Nobody", "name": "Somebody"})["ok"]


def run(*words):
    assert CliRunner().invoke(cli, list(map(str, words))).exit_code == 0


def list_in_the_directory(file):
    directory = Directory(paths.home())
    directory.update([file])
    assert directory.people.everyone
    assert directory.erase(Erasure(["A Stranger"]), [file.parent]) == (0, 0, [])


READERS = {
    "status": lambda file: run("status", file),
    "report": lambda file: run("report", file, "results", "-o", file.with_suffix(".pdf")),
    "start page": library.summary,
    "directory": list_in_the_directory,
    "restoring": lambda file: ask_for_status(library.restore(file)),
    "copying": lambda file: library.new_event(library.read_model(file)).close(),
    "opening": lambda file: library.open_event(file).close(),
    "backing up": lambda file: snapshot(file, 5),
    "apply": lambda file: file.suffix == backups.BACKUP_SUFFIX or ask_for_status(file),
}


@pytest.mark.parametrize("reader", READERS)
def test_reading_leaves_an_old_file_or_backup_as_it_is(path, backup, reader):
    for file in (path, backup):
        os.utime(file, ns=(10**18, 10**18))
        before = file.read_bytes()
        READERS[reader](file)
        assert (file.read_bytes(), file.stat().st_mtime_ns, kept(file)) == (before, 10**18, [])


def test_no_conversion_without_a_backup(path):
    before = path.read_bytes()
    paths.backups_folder().parent.mkdir(parents=True, exist_ok=True)
    paths.backups_folder().write_text("in the way")
    with Director.open(path) as director:
        with pytest.raises(Refusal, match="has to be backed up"):
            director.do(RENAME)
        assert path.read_bytes() == before
        paths.backups_folder().unlink()
        director.do(RENAME)
    assert read_state(path) == director.state


def test_a_failing_step_takes_back_the_earlier_ones(path):
    before = path.read_bytes()
    with Director.open(path) as director:
        refusing = "CREATE TEMP TRIGGER failing BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'disk gone'); END"
        director.journal.db.execute(refusing)
        with pytest.raises(Refusal, match="Nothing was changed"):
            director.do(RENAME)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("statement", "half_written", "version"),
    [("ALTER TABLE journal", None, 1), ("PRAGMA user_version = 2", True, 1), ("INSERT INTO journal", False, 2)],
)
def test_a_process_killed_during_the_conversion_loses_nothing(path, pytestconfig, statement, half_written, version):
    before, history = path.read_bytes(), actions(path)
    child = subprocess.run([sys.executable, "-c", KILLED, path, statement], cwd=pytestconfig.rootpath, check=False)
    assert child.returncode == 9
    assert half_written in (None, Path(f"{path}-journal").exists() and path.read_bytes() != before)
    assert (actions(path), contents(path)[0]) == (history, version)
    assert [backup.read_bytes() for backup in kept(path)] == [before]
    with Director.open(path) as director:
        director.do(RENAME)
    assert actions(path)[:-1] == history


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("UPDATE journal SET events = json_set(events, '$[0].terms.jackpot', 1) WHERE id = 1", "damaged"),
        ("UPDATE journal SET verb = 'levitate' WHERE id = 3", "damaged"),
        ("UPDATE journal SET events = '[]' WHERE id = 1", "damaged"),
        ("UPDATE journal SET events = '[]' WHERE id = 2", "damaged"),
        ("UPDATE journal SET at = '2026-03-06T19:00:00' WHERE id = 3", "damaged"),
        ("DELETE FROM journal WHERE id = 3", "damaged"),
        ("DELETE FROM journal", "damaged"),
        ("DELETE FROM names WHERE player = 2", "damaged"),
    ],
)
def test_an_old_file_that_is_not_understood_is_not_converted(path, change, code):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(change)
    before = path.read_bytes()
    with pytest.raises(Refusal) as refusal:
        Director.open(path)
    assert (refusal.value.code, path.read_bytes(), kept(path)) == (code, before, [])


def test_erasing_reaches_old_files_and_backups_and_leaves_them_in_their_format(path, tmp_path, home):
    old = Path(shutil.copy(path, tmp_path / "old.tdir"))
    with closing(sqlite3.connect(old)) as connection, connection:
        change = "UPDATE journal SET events = json_replace(events, '$[0].ruling.text', 'Hana acted out of turn')"
        connection.execute(change)
    shutil.copy(old, path)
    with Director.open(path) as director:
        director.do(RENAME)
    directory = Directory(home)
    directory.update([path, old])
    assert directory.erase(Erasure(["Hana"]), [paths.backups_folder()]) == (2, 1, [])
    for file, version in ((path, 2), (old, 1), (*kept(path), 1)):
        state = read_state(file)
        winner = state.name_of(state.final_standings[0].entry)
        assert (contents(file)[0], winner[:4], b"Hana" in file.read_bytes()) == (version, "N.N.", False)
        assert f"{winner} acted out of turn" in [ruling.text for ruling in state.rulings]


def test_an_old_event_goes_on_after_a_person_is_erased_in_it(path):
    with Director.open(path) as director:
        assert director.erase(Erasure(["Hana"]))
        director.do(RENAME)
    assert read_state(path) == director.state
