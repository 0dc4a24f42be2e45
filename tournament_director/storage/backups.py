"""Backup files: their names, cutting one from an event, finding and pruning them."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from msgspec import Struct

from tournament_director.base.files import DRAFT_SUFFIX

FOLDER_NAME = "Tournament Director backups"
ROUTINE = "routine"
UPGRADE = "upgrade"
_TIME = "%Y-%m-%d_%H-%M-%S"
_NAME = re.compile(r"([\d-]{10}_[\d-]{8}[+-]\d{4})_([a-z-]+)_(\d+)_(.*)")
_ALWAYS_KEPT = ("start", "day-end", "finish", UPGRADE)
_ROUTINE_KEPT, _HOURS_KEPT, _MILESTONES_KEPT = 10, 24, 60
BACKUP_SUFFIX = ".tdbackup"


class Backup(Struct, frozen=True):
    """The event as it was after its first `actions` actions."""

    at: datetime
    reason: str
    actions: int
    event_name: str

    @property
    def file_name(self) -> str:
        return f"{self.at:{_TIME}%z}_{self.reason}_{self.actions}_{_plain(self.event_name)}{BACKUP_SUFFIX}"

    @classmethod
    def named(cls, file: Path) -> Self | None:
        if file.suffix == BACKUP_SUFFIX and (found := _NAME.fullmatch(file.stem)):
            with suppress(ValueError):
                return cls(datetime.strptime(found[1], f"{_TIME}%z"), found[2], int(found[3]), found[4])
        return None


def _plain(text: str) -> str:
    """Make a text short, and allowed in a file name on every system."""
    return re.sub(r"[^\w-]+", " ", text)[:40].strip()


def folder_name(event: Path, created: datetime) -> str:
    """Name an event's backup folder, with its creation time: two laptops may use one file name and share one stick."""
    return f"{created:{_TIME}}_{_plain(event.stem)}"


def snapshot(event: Path, actions: int) -> bytes:
    """Cut a copy of an event file as it was after so many actions. The file is held only while it is read."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        with closing(sqlite3.connect(f"{event.resolve().as_uri()}?mode=rw", uri=True)) as source:
            source.backup(copy)
        copy.execute("DELETE FROM journal WHERE id > ?", [actions])
        copy.execute("DELETE FROM names WHERE action > ?", [actions])
        if copy.execute("PRAGMA user_version").fetchone()[0] > 1:
            copy.execute("UPDATE event SET actions = min(actions, ?)", [actions])
        copy.execute("VACUUM")
        return copy.serialize()


def find(folders: Iterable[Path]) -> dict[Path, Backup]:
    """Find backups, the latest first. A folder may be one event's, that of all backups, or the one around that."""
    found: dict[Path, Backup] = {}
    for folder in folders:
        for below in ("", "*/", f"{FOLDER_NAME}/*/"):
            with suppress(OSError, ValueError):
                found |= _backups(folder.resolve().glob(f"{below}*{BACKUP_SUFFIX}"))
    return dict(sorted(found.items(), key=lambda item: (item[1].at, item[1].actions), reverse=True))


def find_for(event: Path, folders: Iterable[Path]) -> dict[Path, Backup]:
    """Find an event's backups, the latest first, by its file name alone: the file may be gone or unreadable."""
    name = _plain(event.stem)
    return {file: backup for file, backup in find(folders).items() if file.parent.name.split("_", 2)[2:] == [name]}


def _backups(files: Iterable[Path]) -> dict[Path, Backup]:
    return {file: backup for file in files if (backup := Backup.named(file))}


def prune(newest: Path) -> None:
    """Thin out the backups beside this one. Files that are not the app's own are left alone."""
    backups = _backups(newest.parent.iterdir())
    # By progress, since the system clock may have been set back.
    files = sorted(backups, key=lambda file: (backups[file].actions, backups[file].at), reverse=True)
    routine = [file for file in files if backups[file].reason == ROUTINE]
    milestones = [file for file in files if backups[file].reason not in (ROUTINE, *_ALWAYS_KEPT)]
    hourly: dict[str, Path] = {}
    for file in routine:
        hourly.setdefault(f"{backups[file].at:%Y%m%d%H}", file)
    spared = {newest, *list(hourly.values())[:_HOURS_KEPT]}
    cut_off = newest.parent.glob(f"*{BACKUP_SUFFIX}{DRAFT_SUFFIX}")
    for file in {*routine[_ROUTINE_KEPT:], *milestones[_MILESTONES_KEPT:], *cut_off} - spared:
        with suppress(OSError):
            file.unlink()


def prepare_second_folder(chosen: Path) -> Path:
    """Make the second backup folder. Nothing else does, so its absence later shows that the stick is gone."""
    folder = chosen if chosen.name == FOLDER_NAME else chosen / FOLDER_NAME
    folder.mkdir(exist_ok=True)
    return folder.resolve()
