"""Backup files: their names, and finding and pruning them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.files import DRAFT_SUFFIX

FOLDER_NAME = "Tournament Director backups"
SAMPLE_FOLDER = "sample"
ROUTINE = "routine"
UPGRADE = "upgrade"
_TIME = "%Y-%m-%d_%H-%M-%S"
_NAME = re.compile(r"([\d-]{10}_[\d-]{8}[+-]\d{4})_([a-z-]+)_(\d+)_(.*)")
_FOLDER = re.compile(r"[\d-]{10}_[\d-]{8}_")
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
    """Name an event's backup folder, with its creation time: two laptops may use one file name and share one stick.

    Every sample is a new event; in one folder, their backups are pruned together.
    """
    if paths.is_sample(event):
        return SAMPLE_FOLDER
    return f"{created:{_TIME}}_{_plain(event.stem)}"


def files_in(folder: Path, pattern: str) -> list[Path]:
    """List files among backups. The folder may be one event's, that of all backups, or the one around that."""
    found: list[Path] = []
    for below in ("", "*/", f"{FOLDER_NAME}/*/"):
        with suppress(OSError, ValueError):
            found += folder.resolve().glob(f"{below}{pattern}")
    return list(dict.fromkeys(found))


def find(folders: Iterable[Path]) -> dict[Path, Backup]:
    """Find backups: the event that was last backed up first, and of each event the backup with the most actions.

    Within an event the time decides nothing, since the system clock may have been set back.
    """
    events: defaultdict[str, dict[Path, Backup]] = defaultdict(dict)
    for folder in folders:
        for file, backup in _backups(files_in(folder, f"*{BACKUP_SUFFIX}")).items():
            events[file.parent.name if _FOLDER.match(file.parent.name) else backup.event_name][file] = backup
    by_time = sorted(events.values(), key=lambda found: max(each.at for each in found.values()), reverse=True)
    return {file: found[file] for found in by_time for file in _furthest_first(found)}


def _furthest_first(backups: dict[Path, Backup]) -> list[Path]:
    return sorted(backups, key=lambda file: (backups[file].actions, backups[file].at), reverse=True)


def find_for(event: Path, folders: Iterable[Path]) -> dict[Path, Backup]:
    """Find an event's backups, the latest first, by its file name alone: the file may be gone or unreadable."""
    name = _plain(event.stem)
    return {file: backup for file, backup in find(folders).items() if file.parent.name.split("_", 2)[2:] == [name]}


def _backups(files: Iterable[Path]) -> dict[Path, Backup]:
    return {file: backup for file in files if (backup := Backup.named(file))}


def prune(newest: Path, is_sound: Callable[[Path], bool]) -> None:
    """Thin out the backups beside this one. A damaged one takes no sound one's place, and strangers' files stay."""
    backups = _backups(newest.parent.iterdir())
    if _surplus(backups, newest):
        backups = {file: backup for file, backup in backups.items() if is_sound(file)}
    for file in {*_surplus(backups, newest), *newest.parent.glob(f"*{BACKUP_SUFFIX}{DRAFT_SUFFIX}")}:
        with suppress(OSError):
            file.unlink()


def _surplus(backups: dict[Path, Backup], newest: Path) -> set[Path]:
    files = _furthest_first(backups)
    always_kept = () if newest.parent.name == SAMPLE_FOLDER else _ALWAYS_KEPT
    routine = [file for file in files if backups[file].reason == ROUTINE]
    milestones = [file for file in files if backups[file].reason not in (ROUTINE, *always_kept)]
    hourly: dict[str, Path] = {}
    for file in routine:
        hourly.setdefault(f"{backups[file].at:%Y%m%d%H}", file)
    spared = {newest, *list(hourly.values())[:_HOURS_KEPT]}
    return {*routine[_ROUTINE_KEPT:], *milestones[_MILESTONES_KEPT:]} - spared


def prepare_second_folder(chosen: Path) -> Path:
    """Make the second backup folder. Nothing else does, so its absence later shows that the stick is gone."""
    folder = chosen if chosen.name == FOLDER_NAME else chosen / FOLDER_NAME
    folder.mkdir(exist_ok=True)
    return folder.resolve()
