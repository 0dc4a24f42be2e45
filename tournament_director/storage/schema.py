"""The tables of an event file, and bringing an older format up to this release's."""

import sqlite3
from datetime import datetime
from pathlib import Path

from sqlite_utils import Database, Migrations

from tournament_director.base import paths
from tournament_director.base.files import write_whole

from . import backups

APPLICATION_ID = 0x54444952  # "TDIR"
FORMAT_VERSION = 1
migrations = Migrations("event")


@migrations()
def journal_and_names(db: Database) -> None:
    db.create_table(
        "journal",
        {"id": int, "at": str, "verb": str, "events": str, "device": str, "request": str},
        pk="id",
        not_null={"at", "verb", "events", "device", "request"},
        defaults={"device": "", "request": ""},
    )
    db.create_table(
        "names",
        {"action": int, "player": int, "name": str},
        pk=("action", "player"),
        not_null={"action", "player", "name"},
    )
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


def back_up(event: Path, db: Database, created: datetime) -> None:
    """Still in the older format, so that the release which wrote it can open it."""
    folder = paths.backups_folder() / backups.folder_name(event.resolve(), created)
    folder.mkdir(parents=True, exist_ok=True)
    (actions,) = db.execute("SELECT count(*) FROM journal").fetchone()
    backup = backups.Backup(datetime.now().astimezone(), backups.UPGRADE, actions, event.stem)
    write_whole(folder / backup.file_name, db.conn.serialize())


def migrate(db: Database) -> None:
    """Every step, or none."""
    with db.atomic():
        migrations.apply(db)


def migrated_copy(source: sqlite3.Connection) -> Database:
    """In memory, for a reader, who must not change the file."""
    copy = Database(memory=True, strict=True, execute_plugins=False)
    try:
        source.backup(copy.conn)
        migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy
