"""Writes one event's backups to one place in the background, and catches up after a failure."""

import sqlite3
from functools import lru_cache, partial
from pathlib import Path

from msgspec import Struct

from tournament_director.base.files import write_whole
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import Worker

from . import contents
from .backups import ROUTINE, Backup, prune
from .journal import Journal


class BackupFailure(Struct, frozen=True):
    missing: bool  # the folder itself is gone
    cause: str


class BackupWriter:
    """The writer of one event's backups to one folder. `latest` and `failure` may be read from any thread.

    A backup is made from the checked rows in memory, so nothing that happens to the event's file can get into it.
    """

    def __init__(self, journal: Journal, root: Path, name: str, *, removable: bool) -> None:
        self.root = root
        self.latest: Backup | None = None
        self.failure: BackupFailure | None = None
        self.worker = Worker("backups")
        self._journal, self._folder, self._removable = journal, root / name, removable
        self._owed: list[Backup] = []

    def copy(self, backup: Backup) -> None:
        self.worker.add(partial(self._owe, backup))

    def move_to(self, name: str) -> None:
        """Write to another folder once the backups asked for so far are done."""
        self.worker.add(partial(setattr, self, "_folder", self.root / name))

    def check(self) -> None:
        """Notice a stick that has gone or come back."""
        if not self.worker.busy:
            self.worker.add(self._catch_up)

    def _owe(self, backup: Backup) -> None:
        self._owed = [*(owed for owed in self._owed if owed.reason != ROUTINE), backup]
        self._catch_up()

    def _catch_up(self) -> None:
        try:
            if self._removable and not self.root.is_dir():
                self.failure = BackupFailure(True, "")
                return
            # Another stick, or an emptied folder, must not stay without a backup.
            if not self._owed and self.latest and not (self._folder / self.latest.file_name).exists():
                self._owed = [self.latest]
            while self._owed:
                self._write(self._owed[0])
                self.latest = self._owed.pop(0)
            self.failure = None
        except (OSError, ValueError, sqlite3.Error) as error:
            self.failure = BackupFailure(False, getattr(error, "strerror", None) or str(error))

    def _write(self, backup: Backup) -> None:
        content = self._journal.contents.as_file(backup.actions)
        self._folder.mkdir(parents=not self._removable, exist_ok=True)
        write_whole(self._folder / backup.file_name, content)
        prune(self._folder / backup.file_name, _is_sound)


def _is_sound(file: Path) -> bool:
    try:
        facts = file.stat()
        return _passes_checks(file, (facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns))
    except OSError:
        return False


@lru_cache(maxsize=1024)
def _passes_checks(file: Path, stamp: tuple[int, ...]) -> bool:
    """Check a backup. The stamp only keeps the answer from being remembered for a file that has changed since."""
    try:
        contents.read_file(file)
    except Refusal:
        return False
    return True
