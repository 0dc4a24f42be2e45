"""Bringing a club's history over: its saves become events in the events folder, members and seasons."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from tournament_director.base import paths
from tournament_director.base.worker import Report
from tournament_director.storage.restored import writing_in

from ..club_file import ClubFile
from ..members.erased import ErasedIds
from ..people import People
from ..seasons.store import read_seasons
from .importing import Outcome, events_in, import_saves
from .joining import Joining, join, plan_joining
from .plan import Found, Plan, plan_import


class Forecast(Struct, frozen=True):
    """What an import will do."""

    plan: Plan
    joining: Joining
    files: dict[str, Path]  # of the events that are here, by key

    @property
    def events(self) -> list[Found]:
        return _oldest_first(self.plan)

    @property
    def brings_anything(self) -> bool:
        """Whether an event is new, or an import that broke off has left the club's file without it."""
        return bool(self.plan.coming or self.joining.members or self.joining.seasons)


class Arrival(Struct, frozen=True):
    outcome: Outcome
    files: list[Path]  # of the saves' events, oldest first, whether they came now or earlier
    season: str | None  # the id of the season that holds the latest of them


def _oldest_first(plan: Plan) -> list[Found]:
    return sorted((*plan.present, *plan.coming), key=lambda found: found.save.start_time or 0)


def forecast(sources: Iterable[Path], elsewhere: Iterable[Path], report: Report) -> Forecast:
    """Read files and folders, and change nothing. `elsewhere` are event files that may lie in other folders."""
    files = events_in(paths.events_folder(), elsewhere)
    plan = plan_import(sources, files, report)
    with ClubFile(paths.home()).reading() as db:
        return Forecast(plan, plan_joining(db, _oldest_first(plan)), files)


def bring_over(coming: Forecast, people: People, now: datetime, report: Report) -> Arrival:
    """Carry an import out. Cancelled or not, the events that are on disk then join the club in one change."""
    club = ClubFile(paths.home())
    with club.reading() as db:
        erased = ErasedIds(db)
    try:
        with writing_in(paths.events_folder()) as folder:
            outcome = import_saves(coming.plan, folder, now, report, numbering=True, erased=erased)
    finally:
        files = coming.files | events_in(paths.events_folder())
        here = [found for found in coming.events if found.save.identity in files]
        with club.changing() as db:
            join(db, here, people)
            seasons = {event.key: season.id for season in read_seasons(db) for event in season.events}
    keys = [found.save.identity for found in here]
    return Arrival(outcome, [files[key] for key in keys], next(filter(None, map(seasons.get, reversed(keys))), None))
