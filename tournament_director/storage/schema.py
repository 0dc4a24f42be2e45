"""The tables of an event file, and bringing an older format up to this release's."""

import hashlib
import json
import secrets
from contextlib import closing
from datetime import datetime
from functools import cache
from pathlib import Path

from sqlite_utils import Database, Migrations

from tournament_director.base import paths
from tournament_director.base.files import write_whole

from . import backups, rows

APPLICATION_ID = 0x54444952  # "TDIR"
FORMAT_VERSION = 2
ID_BYTES = 16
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


@migrations()
def event_id_members_and_checksums(db: Database) -> None:
    db.create_table("event", {"id": bytes, "actions": int}, not_null={"id", "actions"})
    db.execute("ALTER TABLE names ADD COLUMN member TEXT")
    db.execute("ALTER TABLE journal ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0")
    if first := db.execute("SELECT at, events FROM journal ORDER BY id LIMIT 1").fetchone():
        terms = json.loads(first[1])[0]["terms"]
        event_id = id_in_format_1(f"{first[0]} {terms['date']} {terms['name']}")
        db.execute("INSERT INTO event SELECT ?, count(*) FROM journal", [event_id])
        rows.seal(db.conn)
    db.execute("PRAGMA user_version = 2")


def id_in_format_1(key: str) -> bytes:
    """Derive the id of an event that was known by the time of its creation, its date and its name.

    Its phones' pairings are filed under this very hash.
    """
    return hashlib.sha256(key.encode()).digest()[:ID_BYTES]


def create(db: Database, event_id: bytes | None = None) -> rows.Head:
    """Make the tables of an event. A new one draws its id."""
    migrations.apply(db)
    head = rows.Head.empty(event_id or secrets.token_bytes(ID_BYTES))
    db.execute("INSERT INTO event VALUES (?, 0)", [head.event_id])
    return head


def back_up(event: Path, db: Database, event_name: str) -> None:
    """Copy the file in its older format, so that the release which wrote it can open the copy."""
    created = datetime.fromisoformat(db.execute("SELECT at FROM journal WHERE id = 1").fetchone()[0])
    folder = paths.backups_folder() / backups.folder_name(event.resolve(), created)
    folder.mkdir(parents=True, exist_ok=True)
    (actions,) = db.execute("SELECT count(*) FROM journal").fetchone()
    backup = backups.Backup(datetime.now().astimezone(), backups.UPGRADE, actions, event_name)
    write_whole(folder / backup.file_name, db.conn.serialize())


def migrate(db: Database) -> None:
    """Take every step to this release's format, or none."""
    with db.atomic():
        migrations.apply(db)


def is_newer(db: Database, version: int) -> bool:
    """Tell whether a later release wrote a file.

    Each format records one migration. A number that is one bit away from the count of those is damage.
    """
    if version <= FORMAT_VERSION:
        return False
    log = db.table(migrations.migrations_table)
    steps = log.count if log.exists() else version
    return steps > FORMAT_VERSION or (version ^ steps).bit_count() != 1


def check_tables(db: Database) -> None:
    """Raise ValueError unless the tables are as this release makes them. Damage there might show only in writing."""
    if _definitions(db) != _sound_definitions():
        raise ValueError("tables")


def _definitions(db: Database) -> list[list[tuple[object, ...]]]:
    return [db.execute(f"PRAGMA table_info({table})").fetchall() for table in ("event", "journal", "names")]


@cache
def _sound_definitions() -> list[list[tuple[object, ...]]]:
    with closing(Database(memory=True, strict=True, execute_plugins=False)) as db:
        migrate(db)
        return _definitions(db)
