"""Writes one event's backups to one place in the background, and catches up after a failure."""

import sqlite3
from functools import partial
from pathlib import Path

from msgspec import Struct

from tournament_director.base.files import write_whole
from tournament_director.base.worker import Worker

from .backups import ROUTINE, Backup, prune, snapshot


class BackupFailure(Struct, frozen=True):
    missing: bool  # the folder itself is gone
    cause: str


class BackupWriter:
    """The writer of one event's backups to one folder. `latest` and `failure` may be read from any thread."""

    def __init__(self, event: Path, root: Path, name: str, *, removable: bool) -> None:
        self.root = root
        self.latest: Backup | None = None
        self.failure: BackupFailure | None = None
        self.worker = Worker("backups")
        self._event, self._folder, self._removable = event, root / name, removable
        self._owed: list[Backup] = []

    def copy(self, backup: Backup) -> None:
        self.worker.add(partial(self._owe, backup))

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
        content = snapshot(self._event, backup.actions)
        self._folder.mkdir(parents=not self._removable, exist_ok=True)
        write_whole(self._folder / backup.file_name, content)
        prune(self._folder / backup.file_name)
