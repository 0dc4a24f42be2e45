"""What an import of files and folders would bring, worked out before anything is written."""

import datetime
import os
from collections import defaultdict
from collections.abc import Container, Iterable
from pathlib import Path

from msgspec import Struct

from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import Report
from tournament_director.club.library import changed_at

from .reading import read_save, unreadable
from .save import Save
from .story import is_finished

SUFFIX = ".tdt"


class Found(Struct, frozen=True):
    """One event: its most complete save, and the other files that hold the same event."""

    path: Path
    save: Save
    copies: tuple[Path, ...]

    @property
    def date(self) -> datetime.date | None:
        """The day on which the event began by this laptop's time zone, or None if it has not begun."""
        began = self.save.start_time
        return datetime.datetime.fromtimestamp(began / 1000, datetime.UTC).astimezone().date() if began else None

    @property
    def players(self) -> int:
        return len(self.save.entered)

    @property
    def finished(self) -> bool:
        return is_finished(self.save)


class Unread(Struct, frozen=True):
    path: Path
    why: Refusal


class Plan(Struct, frozen=True):
    """The events that will come and those that are there already, oldest first, and what cannot be read."""

    coming: tuple[Found, ...]
    present: tuple[Found, ...]
    unread: tuple[Unread, ...]


def plan_import(sources: Iterable[Path], present: Container[str] = (), report: Report = lambda *_: None) -> Plan:
    """Read these files and all saves below these folders, and sort them into a plan.

    `present` holds the identities of the events that were imported before. `report` hears of each file, and cancels
    by raising, as `Progress.report` does.
    """
    files, unread = _files_in(sources, report)
    saves = []
    for done, path in enumerate(files):
        report(done, len(files))
        try:
            saves.append(Found(path, read_save(path), ()))
        except Refusal as refusal:
            # Its traceback would keep the whole text of the file alive.
            unread.append(Unread(path, Refusal(refusal.code, refusal.template, **refusal.facts)))
    report(len(files), len(files))
    events = sorted(_events(saves), key=lambda found: (found.date is None, found.save.start_time or 0, found.path))
    return Plan(
        coming=tuple(found for found in events if found.save.identity not in present),
        present=tuple(found for found in events if found.save.identity in present),
        unread=tuple(unread),
    )


def _files_in(sources: Iterable[Path], report: Report) -> tuple[list[Path], list[Unread]]:
    """List each file once, and the folders that cannot be searched or hold no save."""
    files: dict[str, Path] = {}
    unread: list[Unread] = []
    for source in sources:
        is_folder = os.path.isdir(source)  # noqa: PTH112 (Path.is_dir raises where access is denied)
        found, closed = _search(source, report) if is_folder else ([source], [])
        if not found and not closed:
            why = Refusal("no_saves", "There is no .tdt file in {folder}.", folder=source.name or str(source))
            unread.append(Unread(source, why))
        unread += closed
        for path in found:
            files.setdefault(os.path.realpath(path), path)
    return list(files.values()), unread


def _search(top: Path, report: Report) -> tuple[list[Path], list[Unread]]:
    found: list[Path] = []
    errors: list[OSError] = []
    for folder, _, names in os.walk(top, onerror=errors.append):
        report(0, len(found))  # searching a whole disk can be cancelled too
        # macOS leaves a "._" file beside each one on a stick.
        found += (Path(folder, name) for name in names if name.lower().endswith(SUFFIX) and not name.startswith("._"))
    return sorted(found), [Unread(Path(error.filename), unreadable(Path(error.filename), error)) for error in errors]


def _events(saves: list[Found]) -> Iterable[Found]:
    """Keep the most complete save of each event. One from before the start is known by its first entry."""
    begun = {found.save.first_entry: found.save for found in saves if found.save.start_time and found.players}
    by_event = defaultdict(list)
    for found in saves:
        save = found.save
        by_event[(save if save.start_time else begun.get(save.first_entry, save)).identity].append(found)
    for same in by_event.values():
        best = max(same, key=_completeness)
        yield Found(best.path, best.save, tuple(found.path for found in same if found is not best))


def _completeness(found: Found) -> tuple[float, ...]:
    """Rank a save by how far its event had got, then by how much it records, and then by when it was written."""
    save = found.save
    players = save.entered.values()
    purchases = [purchase for player in players for purchase in (*player.buyins, *player.add_ons)]
    facts = (
        len(purchases)
        + sum(purchase.bust_out is not None for purchase in purchases)
        + sum(bool(player.points_adjustment) + bool(player.hits_adjustment) for player in players)
        + sum(bool(prize.awarded_to_players) for prize in save.prizes.prizes)
    )
    return bool(save.start_time), found.finished, facts, bool(save.end_time), save.current_level, changed_at(found.path)
