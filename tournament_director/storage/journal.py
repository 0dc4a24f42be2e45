"""Reads and appends the actions of one event file."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from sqlite_utils import Database

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.log import Ruling
from tournament_director.tournament.timeline import Action

from . import faults, rows, schema
from .backups import BACKUP_SUFFIX
from .faults import damaged as damaged

_REWORD = "UPDATE journal SET events = json_replace(events, ?, ?, ?, ?) WHERE id = ?"
_FORGET_MEMBER = (
    "UPDATE names SET member = NULL WHERE member = (SELECT member FROM names WHERE action = ? AND player = ?)"
)


def holds_nothing(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


class Journal:
    """An open event file. It uses a rollback journal with full sync, so that the file alone is the whole event.

    A file in an older format stays as it is until an action is added to it.
    """

    _head: rows.Head  # known once the actions have been read

    def __init__(self, path: Path, *, read_only: bool = False, first: Action | None = None) -> None:
        """Open an event, or with `first` create one."""
        self.path = path
        self.read_only = read_only
        self._format = schema.FORMAT_VERSION
        self._lock = FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False)
        self._connection: sqlite3.Connection | None = None
        if not (path.parent.is_dir() if first else path.is_file()):
            raise Refusal("no_file", "{file} does not exist.", file=str(path.parent if first else path))
        try:
            self._open(first)
        except BaseException:
            self.close()
            raise

    def _open(self, first: Action | None) -> None:
        if not self.read_only:
            if not first:
                faults.require_writable(self.path)
            self._take_lock()
        if first and not holds_nothing(self.path):
            raise Refusal("exists", "{file} already exists. Use a new file.", file=self.path.name)
        with self._writing() if first else self._reading():
            # Even a reader opens for writing: it may have to roll back what a crash left half done.
            mode = "rwc" if first else "rw"
            self._connection = sqlite3.connect(f"{self.path.resolve().as_uri()}?mode={mode}", uri=True)
            self.db = Database(self._connection, strict=True, execute_plugins=False)
            # With only FULL, a power cut just after a commit could still roll it back.
            self.db.execute("PRAGMA synchronous = EXTRA")
            self.db.execute("PRAGMA fullfsync = ON")
            if first:
                with self.db.atomic():
                    self._head = schema.create(self.db)
                    self.append(first)
            else:
                self._format = self._checked_format()

    def _take_lock(self) -> None:
        if self.path.suffix == BACKUP_SUFFIX:
            raise Refusal("backup", "{file} is a backup. Restore it from the start page.", file=self.path.name)
        try:
            with self._writing():
                self._lock.acquire()
        except Refusal as refusal:
            if isinstance(refusal.__cause__, Timeout):
                raise Refusal(
                    "in_use", "{file} is open in another copy of the app. Close it there first.", file=self.path.name
                ) from None
            raise

    def _checked_format(self) -> int:
        # In one transaction, so that no writer changes the size meanwhile.
        with self.db.atomic():
            mark, version, pages, page_size = (
                int(self.db.execute(f"PRAGMA {name}").fetchone()[0])
                for name in ("application_id", "user_version", "page_count", "page_size")
            )
            size = self.path.stat().st_size
        if mark != schema.APPLICATION_ID:
            raise self._cut_off_or(faults.foreign(self.path))
        # SQLite would fill up a short last page with zeros.
        if size < pages * page_size:
            raise faults.cut_off(self.path)
        if version > schema.FORMAT_VERSION:
            raise faults.newer(self.path)
        if version < 1:
            raise damaged(self.path, f"format {version}")
        return version

    def _upgrade(self, event_name: str) -> None:
        try:
            with self._reading():
                schema.back_up(self.path, self.db, event_name)
        except OSError as error:
            raise Refusal(
                "not_upgraded",
                "{file} is from an older version and has to be backed up before it is converted. "
                "That failed ({cause}). Check that this laptop's disk is not full.",
                file=self.path.name,
                cause=error.strerror or str(error),
            ) from error
        with self._writing():
            schema.migrate(self.db)
        self._format = schema.FORMAT_VERSION

    def _cut_off_or(self, other: Refusal) -> Refusal:
        return faults.cut_off(self.path) if faults.looks_cut_off(self.path) else other

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name == "SQLITE_NOTADB":
                raise self._cut_off_or(faults.foreign(self.path)) from error
            if name.startswith(("SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_READONLY")):
                raise Refusal(
                    "unreadable", "{file} cannot be opened ({cause}).", file=self.path.name, cause=str(error)
                ) from error
            raise self._cut_off_or(damaged(self.path, error)) from error
        except msgspec.ValidationError as error:
            # Sound but unknown: skipping it would show a wrong event.
            raise faults.newer(self.path) from error
        except (LookupError, ValueError, TypeError) as error:
            raise damaged(self.path, error) from error

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise Refusal(
                "not_saved",
                "Nothing was changed, because {file} cannot be written ({cause}). "
                "Check that its disk is plugged in, not write-protected and not full, then try again.",
                file=self.path.name,
                cause=getattr(error, "strerror", None) or str(error),
            ) from error

    @property
    def event_id(self) -> str:
        return self._head.event_id.hex()

    def actions(self) -> list[Action]:
        """Read the whole journal. Every checksum is tested before any row is interpreted."""
        with self._reading():
            stored, self._head = self._checked_rows()
            return [row.action() for row in stored]

    def _checked_rows(self) -> tuple[list[rows.Row], rows.Head]:
        if self._format < schema.FORMAT_VERSION:
            with closing(schema.migrated_copy(self.db.conn)) as copy:
                return rows.read(copy.conn)
        with self.db.atomic():
            return rows.read(self.db.conn)

    def names(self) -> list[str]:
        """List every name that was ever typed, also those changed or undone."""
        with self._reading():
            return [name for (name,) in self.db.execute("SELECT name FROM names")]

    def append(self, action: Action, *, event_name: str = "") -> None:
        """Add an action, and return once it is on disk. An older format is first backed up under `event_name`."""
        if self.read_only:
            raise Refusal("read_only", "{file} is open for reading only.", file=self.path.name)
        if self._format < schema.FORMAT_VERSION:
            self._upgrade(event_name)
        with self._writing(), self.db.atomic():
            head = rows.append(self.db.conn, self._head, rows.Row.of(self._head.actions + 1, action))
        self._head = head

    def overwrite(self, names: Mapping[tuple[int, int], str], rulings: Mapping[tuple[int, int], Ruling]) -> None:
        """Erase a person: the one change to the past. The file keeps its format, so no backup has to be made.

        Names go by row and player, and lose their member id. The words of rulings go by row and index of the event.
        """
        with self._writing():
            # Pages that split long ago may still hold copies of names. If they cannot be cleared, nothing changes.
            self.db.execute("PRAGMA secure_delete = ON")
            self.db.execute("VACUUM")
            with self.db.atomic():
                if sealed := self._format > 1:
                    with self._reading():
                        rows.read(self.db.conn)  # new checksums must not vouch for damage since it was opened
                for (row, player), name in names.items():
                    self.db.execute("UPDATE names SET name = ? WHERE action = ? AND player = ?", [name, row, player])
                for (row, index), ruling in rulings.items():
                    words = [f"$[{index}].ruling.text", ruling.text, f"$[{index}].ruling.rule", ruling.rule]
                    self.db.execute(_REWORD, [*words, row])
                if sealed:
                    self.db.conn.executemany(_FORGET_MEMBER, names)
                    rows.seal(self.db.conn)
        with suppress(sqlite3.Error):
            self.db.execute("VACUUM")
        with self._reading():
            self._head = self._checked_rows()[1]

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._lock.release()
