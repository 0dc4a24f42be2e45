"""A later release, made up here, opens an event in today's format."""

import sqlite3
from contextlib import closing

import pytest
from sqlite_utils import Migrations

from tournament_director.api.event_file import parse_command
from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.storage import backups, schema

pytestmark = pytest.mark.durable


@pytest.fixture
def path(new_evening):
    evening = new_evening("Anna", "Tom", "Pia").start()
    evening.director.close()
    return evening.director.path


@pytest.fixture
def later(path, monkeypatch):
    migrations = Migrations("event")

    @migrations()
    def shout(db):
        db.execute("UPDATE names SET name = upper(name)")
        db.execute(f"PRAGMA user_version = {schema.FORMAT_VERSION}")

    monkeypatch.setattr(schema, "migrations", migrations)
    monkeypatch.setattr(schema, "FORMAT_VERSION", schema.FORMAT_VERSION + 1)
    return migrations


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def kept(path):
    return list(backups.find_for(path, [paths.backups_folder()]))


def test_it_is_backed_up_as_it_was_and_migrated_once(path, later):
    before = contents(path)
    with Director.open(path) as director:
        assert director.journal.names() == ["ANNA", "TOM", "PIA"]
        director.do(parse_command({"do": "eliminate", "players": [{"player": "TOM"}]}))
    with Director.open(path) as director:
        assert director.state.remaining == 2
    assert contents(path)[0] == before[0] + 1
    assert [contents(backup) for backup in kept(path)] == [before]


def test_a_reader_sees_it_migrated_and_changes_nothing(path, later):
    before = path.read_bytes()
    with Director.open(path, read_only=True) as director:
        assert director.journal.names() == ["ANNA", "TOM", "PIA"]
    assert (path.read_bytes(), kept(path)) == (before, [])


def test_no_migration_without_a_backup(path, later):
    before = path.read_bytes()
    paths.backups_folder().parent.mkdir(parents=True, exist_ok=True)
    paths.backups_folder().write_text("in the way")
    with pytest.raises(Refusal, match="has to be backed up"):
        Director.open(path)
    assert path.read_bytes() == before


def test_a_failing_step_takes_back_the_earlier_ones(path, later):
    @later()
    def stumble(db):
        db.execute("DROP TABLE missing")

    before = path.read_bytes()
    with pytest.raises(Refusal, match="Nothing was changed"):
        Director.open(path)
    assert path.read_bytes() == before
    assert len(kept(path)) == 1


def test_a_name_is_erased_from_an_older_backup_on_disk(path, later):
    Director.open(path).close()
    (backup,) = kept(path)
    with Director.open(backup, read_only=True) as director:
        row, player = director.journal.db.execute("SELECT action, player FROM names WHERE name = 'ANNA'").fetchone()
        director.journal.overwrite({(row, player): "Erased"}, {})
    assert b"anna" not in backup.read_bytes().lower()
