"""Notices that the file under an open event, or its lock, is no longer the one that was written to."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from tournament_director.base.refusal import Refusal

from . import contents
from .contents import Contents

_WAIT_MS = 5000  # Python's default, for which a commit waits for readers


class FileFault(Refusal):
    """The refusal of an action because the open event's file no longer holds the event. Memory still does."""


class _Stamp(NamedTuple):
    """What can be known of a file without reading it. None stands for what is missing."""

    file: tuple[int, int] | None
    lock: tuple[int, int] | None
    changes: tuple[int, ...] | None
    version: int | None  # SQLite's count of others' commits, for disks that keep only rough times


def lock_file(event: Path) -> Path:
    return Path(f"{event.resolve()}.lock")


class FileWatch:
    """The guard of one open file. It reads the file again only when something else has touched it."""

    def __init__(self, path: Path, db: Database) -> None:
        self._path, self._lock = path.resolve(), lock_file(path)
        self._sound = self._stamp(db)
        self._judged: _Stamp | None = self._sound
        self.fault: FileFault | None = None

    def trust(self, db: Database) -> None:
        """Take the file as it is now for the event's own."""
        self._sound = self._judged = self._stamp(db)._replace(lock=self._sound.lock)

    def note_commit(self, db: Database) -> None:
        """Take in the event's own change. Raise a FileFault if the file was taken away meanwhile."""
        stamp = self._stamp(db)
        if stamp.file != self._sound.file:
            raise _replaced(self._path) if stamp.file else _gone(self._path)
        self._sound = self._judged = stamp._replace(lock=self._sound.lock)

    def doubt(self) -> None:
        """Have the next check read the whole file. Any thread may."""
        self._judged = None

    def check(self, db: Database, expected: Contents) -> bool:
        """Bring `fault` up to date. Return True if the file was touched, but holds the event all the same.

        A file that another program has locked for the moment is a plain Refusal.
        """
        stamp, judged = self._stamp(db), self._judged
        # In an emptied file, SQLite counts every look as a change.
        if stamp == judged or (self.fault and judged and stamp == judged._replace(version=stamp.version)):
            return False
        self.fault, self._judged = self._diagnose(stamp, expected), stamp
        return self.fault is None and stamp != self._sound

    def _stamp(self, db: Database) -> _Stamp:
        file = lock = changes = version = None
        try:
            db.conn.execute("PRAGMA busy_timeout = 0")
            (version,) = db.conn.execute("PRAGMA data_version").fetchone()
        except sqlite3.Error:
            pass
        finally:
            db.conn.execute(f"PRAGMA busy_timeout = {_WAIT_MS}")
        try:
            facts = self._path.stat()
            file = facts.st_dev, facts.st_ino
            changes = facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns, facts.st_mode
            facts = self._lock.stat()
            lock = facts.st_dev, facts.st_ino
        except OSError:
            pass
        return _Stamp(file, lock, changes, version)

    def _diagnose(self, stamp: _Stamp, expected: Contents) -> FileFault | None:
        path = self._path
        if stamp.file is None:
            return _gone(path)
        if stamp.lock != self._sound.lock:
            return FileFault(
                "lock_gone",
                "The lock file of {file} was deleted, so another copy of the app could write to the event too.",
                file=path.name,
            )
        try:
            found = contents.read_file(path, wait=False)
        except Refusal as refusal:
            if getattr(refusal.__cause__, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise
            if refusal.code == "unreadable":
                return FileFault(refusal.code, refusal.template, **refusal.facts)
            if refusal.code != "damaged" and stamp.file != self._sound.file:
                return _replaced(path)
            return FileFault("file_damaged", "{file} was damaged while it was open.", file=path.name)
        if not expected.begins_with(found):
            return _replaced(path)
        if missing := len(expected.rows) - len(found.rows):
            return FileFault(
                "file_older",
                "{file} was replaced by an older version of itself. Actions missing from it: {count}.",
                file=path.name,
                count=missing,
            )
        expected.format = found.format
        return None


def _gone(path: Path) -> FileFault:
    return FileFault("file_gone", "{file} was deleted or moved, or its disk was unplugged.", file=path.name)


def _replaced(path: Path) -> FileFault:
    return FileFault(
        "file_replaced", "{file} was replaced by another file, or another program changed it.", file=path.name
    )
