"""Reads and appends the actions of one event file."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import cache
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from sqlite_utils import Database

from tournament_director.base.files import write_whole
from tournament_director.base.refusal import Refusal
from tournament_director.tournament.commands import BY_VERB, Command
from tournament_director.tournament.model.events import Created, Event, Named
from tournament_director.tournament.timeline import Action

from . import faults, schema
from . import schema as upgrade
from .backups import BACKUP_SUFFIX
from .faults import damaged as damaged

_DECODER = msgspec.json.Decoder(tuple[Event, ...])


def holds_nothing(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


def event_key(first: Action) -> str:
    """When the event was created, and as what."""
    terms = next(event.terms for event in first.events if isinstance(event, Created))
    return f"{first.at.isoformat()} {terms.date} {terms.name}"


class Journal:
    """A rollback journal with full sync, so that the file alone is the whole event."""

    def __init__(self, path: Path, *, read_only: bool = False, first: Action | None = None) -> None:
        """Open an event, or with `first` create one."""
        self.path = path
        self.read_only = read_only
        self._rows = 0
        self._in_memory = False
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
                    schema.migrations.apply(self.db)
                    self.append(first)
            elif self._checked_format() < schema.FORMAT_VERSION:
                self._upgrade(self._connection)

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

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        if self.read_only:
            self.db = upgrade.migrated_copy(connection)
            self._connection, self._in_memory = self.db.conn, True
            connection.close()
            return
        try:
            created = _moment(self.db.execute("SELECT at FROM journal WHERE id = 1").fetchone()[0])
        except (TypeError, ValueError) as error:
            raise damaged(self.path, "journal") from error
        try:
            upgrade.back_up(self.path, self.db, created)
        except OSError as error:
            raise Refusal(
                "not_upgraded",
                "{file} is from an older version and has to be backed up before it is converted. "
                "That failed ({cause}). Check that this laptop's disk is not full.",
                file=self.path.name,
                cause=error.strerror or str(error),
            ) from error
        with self._writing():
            upgrade.migrate(self.db)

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

    def actions(self) -> list[Action]:
        with self._reading(), self.db.atomic():
            names = {(row, player): name for row, player, name in self.db.execute("SELECT * FROM names")}
            rows = self.db.execute("SELECT id, at, verb, events, device, request FROM journal ORDER BY id").fetchall()
        self._rows = len(rows)
        if not rows or rows[-1][0] != len(rows):
            raise damaged(self.path, "journal")
        try:
            return [
                Action(_commands(verb), _moment(at), _decoded(events, row, names), device, request)
                for row, at, verb, events, device, request in rows
            ]
        except msgspec.ValidationError as error:
            # Well-formed but unknown: skipping it would show a wrong event.
            raise faults.newer(self.path) from error
        except (msgspec.DecodeError, KeyError, ValueError, TypeError) as error:
            raise damaged(self.path, error) from error

    def names(self) -> list[str]:
        """Every name that was ever typed, also those changed or undone."""
        with self._reading():
            return [name for (name,) in self.db.execute("SELECT name FROM names")]

    def append(self, action: Action) -> None:
        """Returns once the action is on disk."""
        if self.read_only:
            raise Refusal("read_only", "{file} is open for reading only.", file=self.path.name)
        row = self._rows + 1
        names = [(row, event.player, event.name) for event in action.events if isinstance(event, Named)]
        with self._writing(), self.db.atomic():
            self.db.execute(
                "INSERT INTO journal (id, at, verb, events, device, request) VALUES (?, ?, ?, ?, ?, ?)",
                [row, action.at.isoformat(), action.verb, _encoded(action.events), action.device, action.request],
            )
            if names:
                self.db.conn.executemany("INSERT INTO names (action, player, name) VALUES (?, ?, ?)", names)
        self._rows = row

    def overwrite(self, names: Mapping[tuple[int, int], str], events: Mapping[int, tuple[Event, ...]]) -> None:
        """The one change to the past, for erasing a person. Names go by row and player, events by row."""
        with self._writing():
            # Pages that split long ago may still hold copies of names. If they cannot be cleared, nothing changes.
            self.db.execute("PRAGMA secure_delete = ON")
            self.db.execute("VACUUM")
            with self.db.atomic():
                for (row, player), name in names.items():
                    self.db.execute("UPDATE names SET name = ? WHERE action = ? AND player = ?", [name, row, player])
                for row, changed in events.items():
                    self.db.execute("UPDATE journal SET events = ? WHERE id = ?", [_encoded(changed), row])
        with suppress(sqlite3.Error):
            self.db.execute("VACUUM")
        if self._in_memory:  # a backup in an older format
            with self._writing():
                write_whole(self.path, self.db.conn.serialize())

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._lock.release()


def _encoded(events: tuple[Event, ...]) -> str:
    return msgspec.json.encode([Named(e.player, "") if isinstance(e, Named) else e for e in events]).decode()


@cache
def _commands(verb: str) -> tuple[type[Command], ...]:
    return tuple(BY_VERB[each] for each in verb.split(" "))


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None:
        raise ValueError(text)
    return moment


def _decoded(text: str, row: int, names: dict[tuple[int, int], str]) -> tuple[Event, ...]:
    events = _DECODER.decode(text)
    if Named not in map(type, events):
        return events
    return tuple(Named(e.player, names[row, e.player]) if isinstance(e, Named) else e for e in events)
