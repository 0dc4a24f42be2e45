"""The player directory: kept in step with the event files, and the work of erasing a person from them."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import closing, suppress
from datetime import datetime
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from sqlite_utils import Database

from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.session.mirror import settings_file
from tournament_director.storage import backups, mirror
from tournament_director.storage.backups import BACKUP_SUFFIX
from tournament_director.storage.erasure import Erasure, leftovers
from tournament_director.storage.faults import unreadable
from tournament_director.storage.journal import Journal
from tournament_director.tournament.model.state import State

from . import club_copies
from .club_file import ClubFile
from .directory_file import DirectoryFile, KnownEvent
from .library import open_event
from .members import store
from .members.member import Known
from .members.roster import Roster
from .people import People, Visit, appearances, event_info
from .seasons.season import Season
from .seasons.store import read_seasons
from .seasons.table import Table, season_table

Outcome = TypeVar("Outcome")
FILE_NAME = "directory.sqlite"
# A file that is busy, full or write-protected is not damaged.
_PASSING = ("BUSY", "LOCKED", "FULL", "READONLY", "CANTOPEN", "IOERR", "PERM", "NOMEM")


class EventSnapshot(NamedTuple):
    """An event at one moment. Any thread may read it, and nobody has to touch the file."""

    path: Path
    event_id: str
    state: State
    saved_at: datetime

    @classmethod
    def at(cls, director: Director) -> Self:
        return cls(director.path.resolve(), director.journal.event_id, director.state, director.saved_at)


class Erased(NamedTuple):
    events: int
    backups: int
    missed: list[tuple[Path, Refusal]]  # files that name him, or may


class Directory:
    """The player directory. It is slow, so a window calls it from one other thread. It raises nothing but Refusal."""

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self.club = ClubFile(home)
        self.people, self.roster = People(), Roster()
        self.events: dict[str, KnownEvent] = {}  # by key
        self.seasons: list[Season] = []
        self.tables: dict[str, Table] = {}  # by season, until the next job
        self.rebuilt = False  # it was found damaged
        self.club_restored = False  # the club's file was
        self._known: list[Path] = []
        self._open: dict[Path, EventSnapshot] = {}

    def update(self, files: Iterable[Path], open_now: Iterable[EventSnapshot] = ()) -> None:
        """Take in these event files and those met earlier, as far as they have changed."""
        self._known, self._open = list(files), {each.path: each for each in open_now}
        self._work(self._catch_up)

    def season_table(self, season: Season) -> Table:
        """Work out a season's table from the events as they were last taken in."""
        keys = {each.key for each in season.events}
        listed = (each.results() for key, each in self.events.items() if keys.intersection((key, *each.info.flights)))
        return season_table(season, filter(None, listed), self.roster)

    def keep_tables(self, ids: Collection[str]) -> None:
        """Put into `tables` those of these seasons that it lacks."""
        lacking = (each for each in self.seasons if each.id in ids and each.id not in self.tables)
        self.tables = self.tables | {each.id: self.season_table(each) for each in lacking}

    def change(self, change: Callable[[Database], Outcome]) -> Outcome:
        """Make one change to the club's file. The next update shows it."""
        self._mend_club()
        with self.club.changing() as db:
            return change(db)

    def merge(self, one: Known, into: Known) -> None:
        self._work(lambda file: self.change(lambda db: store.merge(db, one, into)))

    def separate(self, one: Known) -> None:
        self._work(lambda file: self.change(lambda db: store.separate(db, one)))

    def erase(self, erasure: Erasure, backup_folders: Sequence[Path], open_now: Iterable[EventSnapshot] = ()) -> Erased:
        """Erase a person from all events, backups and mirrors. The open events' sessions have gone first."""
        his: set[Path] = set()
        self._open = {each.path: each for each in open_now}
        events = dict.fromkeys(self._known)

        def look_up(file: DirectoryFile) -> None:
            his.update(file.files_of(erasure.spellings))
            events.update(dict.fromkeys(file.stamps()))

        self._work(look_up)
        # Looked for only after the events: one in an older format is backed up as it is opened.
        found = (file for folder in backup_folders for file in backups.files_in(folder, f"*{BACKUP_SUFFIX}"))
        kept = (file for file in found if file.parent.name != backups.SAMPLE_FOLDER)
        mirrors = (file for folder in backup_folders for file in mirror.find(folder))
        done, missed = [], []
        for path in chain(events, kept, mirrors):
            try:
                if path not in self._open and _erase_in(path, erasure):
                    done.append(path)
            except Refusal as refusal:
                if refusal.code != "no_file" or (path in his and not path.parent.is_dir()):
                    missed.append((path, refusal))
        for path in leftovers(events, [paths.events_folder(), *backup_folders]):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                missed.append((path, unreadable(path, error)))
        packed = (settings_file(file) for folder in backup_folders for file in mirror.find(folder))
        missed += club_copies.erase(self.club, erasure, filter(Path.is_file, dict.fromkeys(packed)))

        def forget(file: DirectoryFile) -> None:
            self._catch_up(file)
            file.erase(erasure)

        self._work(forget)
        backed_up = sum(path.suffix == BACKUP_SUFFIX for path in done)
        return Erased(len(done) - backed_up, backed_up, missed)

    def _work(self, job: Callable[[DirectoryFile], object]) -> None:
        """Do a job, and then read the people, events and seasons anew."""

        def with_people(file: DirectoryFile) -> None:
            job(file)
            with self.club.reading() as db:
                self.roster, self.seasons = store.read_roster(db), read_seasons(db)
            self.events = {each.info.key: each for each in file.events()}
            visits = (Visit(each.info, player) for each in self.events.values() for player in each.players)
            self.people, self.tables = People(visits, self.roster), {}

        self._use_file(with_people)

    def _use_file(self, job: Callable[[DirectoryFile], object]) -> None:
        try:
            try:
                self._attempt(job)
            except (sqlite3.Error, ValueError, TypeError) as error:
                if getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(_PASSING):
                    raise
                # No copy is set aside: the names in it could never be erased.
                for file in (self.path, Path(f"{self.path}-journal")):
                    file.unlink(missing_ok=True)
                self.rebuilt = True
                self._attempt(self._catch_up)
                self._attempt(job)
        except (sqlite3.Error, OSError) as error:
            raise Refusal(
                "no_directory",
                "The player directory in {folder} cannot be used ({cause}). Events are not affected. "
                "Check that its disk is not write-protected and not full.",
                folder=str(self.path.parent),
                cause=getattr(error, "strerror", None) or str(error),
            ) from error

    def _attempt(self, job: Callable[[DirectoryFile], object]) -> None:
        self._mend_club()
        with closing(DirectoryFile(self.path)) as file:
            if old := file.old_merges():
                with self.club.changing() as db:
                    for merge in old:
                        store.keep_merge(db, merge)
                file.drop_old_merges()
            job(file)

    def _mend_club(self) -> None:
        try:
            with self.club.reading() as db:
                store.read_roster(db)
                read_seasons(db)
        except Refusal as refusal:
            if refusal.code != "club_damaged":
                raise
            self.club.recover()
            self.club_restored = True

    def _catch_up(self, file: DirectoryFile) -> None:
        stamps = file.stamps()
        for each in self._open.values():
            _record(file, each, "")
        for path in dict.fromkeys([*self._known, *stamps]):
            if path in self._open:
                continue
            # What cannot be read now, such as an event on a stick in a drawer, keeps its results.
            with suppress(Refusal, OSError):
                if not path.exists() and path.parent.is_dir() and path in stamps:
                    file.drop(path)
                elif (stamp := file_stamp(path)) != stamps.get(path):
                    with open_event(path, read_only=True) as director:
                        snapshot = EventSnapshot.at(director)._replace(path=path)
                    _record(file, snapshot, stamp)


def file_stamp(path: Path) -> str:
    facts = path.stat()
    return f"{facts.st_mtime_ns} {facts.st_size}"


def _record(file: DirectoryFile, snapshot: EventSnapshot, stamp: str) -> None:
    file.record(
        snapshot.path,
        stamp,
        event_info(snapshot.state, snapshot.event_id, snapshot.saved_at),
        appearances(snapshot.state),
    )


def _erase_in(path: Path, erasure: Erasure) -> bool:
    try:
        with closing(Journal(path, read_only=True)) as journal:
            if not erasure.may_concern(journal):
                return False
    except OSError as error:
        raise unreadable(path, error) from error
    # A backup has no lock to take, since nobody plays on in it.
    with open_event(path, read_only=path.suffix == BACKUP_SUFFIX) as director:
        return erasure.apply(director.journal, director.timeline)
