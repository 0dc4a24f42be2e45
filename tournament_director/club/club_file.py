"""The club's file, with its members, merges and seasons. It cannot be rebuilt, so it is backed up."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from functools import cache
from itertools import count
from pathlib import Path

import msgspec
from sqlite_utils import Database, Migrations

from tournament_director.base.files import write_whole
from tournament_director.base.refusal import Refusal
from tournament_director.storage.contents import connect
from tournament_director.tournament.model.names import identity

FILE_NAME = "club.sqlite"
COPY_SUFFIX = ".tdclub"
APPLICATION_ID = 0x5444434C  # "TDCL"
_LATEST_KEPT, _DAYS_KEPT = 10, 30

# A subject adds its tables with a step of its own here. A file with a step that is unknown is a later release's.
migrations = Migrations("club")


@migrations()
def members_and_merges(db: Database) -> None:
    db.create_table("members", {"id": str, "member": str}, pk="id")
    db.create_table("merges", {"person": str, "merge": str}, pk="person")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")


@migrations()
def seasons(db: Database) -> None:
    db.create_table("seasons", {"id": str, "season": str}, pk="id")


@migrations()
def card_index(db: Database) -> None:
    db.execute("ALTER TABLE members ADD COLUMN card TEXT")
    for id, card in db.execute("SELECT id, json_extract(member, '$.card') FROM members").fetchall():
        db.execute("UPDATE members SET card = ? WHERE id = ?", [card and identity(card), id])
    db.execute("CREATE INDEX members_by_card ON members (card)")


@migrations()
def imports(db: Database) -> None:
    db.create_table("imported", {"event": str}, pk="event")
    db.create_table("erased", {"mark": str}, pk="mark")


class ClubFile:
    """The club's file in a home folder. It is made by the first change, and raises nothing but Refusal."""

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self.backup_folder = home / "backups" / "club"

    @contextmanager
    def reading(self) -> Iterator[Database]:
        """Give the tables to read. They are empty while there is no file."""
        with refusing(self.path), closing(connect(self.path) if self.path.exists() else _in_memory()) as db:
            _prepare(db, self.path)
            with db.atomic():
                yield db

    @contextmanager
    def changing(self) -> Iterator[Database]:
        """Give the tables for one change, which is made whole or not at all, and then backed up."""
        with refusing(self.path):
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self.path, empty := changed_copy(None, self.path))
                with suppress(OSError):
                    self._back_up(empty)  # so that the first change can be taken back too
            with closing(connect(self.path)) as db:
                _prepare(db, self.path)
                before = db.conn.total_changes
                db.execute("BEGIN IMMEDIATE")  # what the change has read must still hold when it writes
                with db.conn:
                    yield db
                if db.conn.total_changes != before:
                    with suppress(OSError):  # the change itself is saved, and the next backup holds it too
                        self._back_up(db.conn.serialize())

    def backups(self) -> list[Path]:
        """List the backups, the latest first. They are numbered, since the laptop's date may be wrong."""
        return sorted(self.backup_folder.glob(f"{'[0-9]' * 8}_*{COPY_SUFFIX}"), reverse=True)

    def _back_up(self, content: bytes) -> None:
        self.backup_folder.mkdir(parents=True, exist_ok=True)
        earlier = self.backups()
        number = int(earlier[0].name[:8]) + 1 if earlier else 1
        write_whole(self.backup_folder / f"{number:08}_{datetime.now().astimezone():%Y-%m-%d}{COPY_SUFFIX}", content)
        last_of_day = {file.stem[9:]: file for file in reversed(earlier)}
        for file in {*earlier[_LATEST_KEPT - 1 :]} - {*sorted(last_of_day.values())[-_DAYS_KEPT:]}:
            file.unlink()

    def restore(self, backup: Path) -> None:
        """Put a backup in force. The file that it replaces is set aside."""
        with refusing(backup):
            self.put_in_force(changed_copy(backup.read_bytes(), backup))

    def recover(self) -> None:
        """Set a damaged file aside, and put the latest sound backup in force, if there is one."""
        for backup in self.backups():
            try:
                self.restore(backup)
                return
            except Refusal as refusal:
                if refusal.code != "club_damaged":
                    raise
        self.put_in_force(changed_copy(None, self.path))

    def put_in_force(self, content: bytes) -> None:
        with refusing(self.path):
            if self.path.exists():
                self.set_aside(self.path.read_bytes())
            Path(f"{self.path}-journal").unlink(missing_ok=True)  # it would be rolled back into the new file
            write_whole(self.path, content)
            self._back_up(content)

    def set_aside(self, content: bytes) -> None:
        """Keep a club's file beside the backups, where it is never thinned out."""
        self.backup_folder.mkdir(parents=True, exist_ok=True)
        files = (self.backup_folder / f"set-aside-{number}{COPY_SUFFIX}" for number in count(1))
        write_whole(next(file for file in files if not file.exists() or file.read_bytes() == content), content)


def changed_copy(content: bytes | None, path: Path, change: Callable[[Database], object] | None = None) -> bytes:
    """Check a copy of the club's file and change it, leaving no trace of what was deleted. None is an empty club."""
    with refusing(path), closing(_in_memory()) as db:
        if content is not None:
            db.conn.deserialize(content or b"empty")
        _prepare(db, path)
        if change:
            with db.atomic():
                change(db)
            db.vacuum()
        return bytes(db.conn.serialize())


def _in_memory() -> Database:
    return Database(memory=True, strict=True, execute_plugins=False)


def _prepare(db: Database, path: Path) -> None:
    db.execute("PRAGMA secure_delete = ON")
    if db.memory and not db.table_names():
        migrations.apply(db)
    facts = [db.execute(f"PRAGMA {fact}").fetchone()[0] for fact in ("application_id", "quick_check")]
    if facts != [APPLICATION_ID, "ok"]:
        raise _damaged(path)
    with db.atomic():
        migrations.apply(db)
        if len(migrations.applied(db)) > _steps_known():
            raise Refusal("newer_file", "The club’s file was saved by a newer version. Update the app to use it.")


@cache
def _steps_known() -> int:
    with closing(_in_memory()) as db:
        return len(migrations.pending(db))


def _damaged(path: Path) -> Refusal:
    return Refusal(
        "club_damaged",
        "The club’s file {name} is damaged. Start the app’s window, which sets it aside and restores its backup.",
        name=path.name,
    )


@contextmanager
def refusing(path: Path) -> Iterator[None]:
    """Turn a fault of the club's file, or of a copy of it, into a Refusal."""
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise _damaged(path) from error
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")):
            raise _damaged(path) from error
        raise Refusal(
            "no_club_file",
            "The club’s file in {folder} cannot be used ({cause}). "
            "Check that its disk is not write-protected and not full.",
            folder=str(path.parent),
            cause=getattr(error, "strerror", None) or str(error),
        ) from error
