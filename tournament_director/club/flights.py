"""The flights of one event among the user's events: finding them and their day 2, adding one, and merging them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from string import ascii_uppercase

from msgspec import Struct
from msgspec.structs import replace

from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.base.worker import Report
from tournament_director.session.director import Director
from tournament_director.session.merging import BaggedFlight, Correction, corrections
from tournament_director.session.venue import Venue
from tournament_director.storage.restored import SUFFIX, writing_in
from tournament_director.tournament.model.flight_links import FlightLinks
from tournament_director.tournament.model.state import State

from . import library

_LETTERED = re.compile(r"(.*?)\s*\b1([A-Z])", re.IGNORECASE)


class Stage(Struct, frozen=True):
    """A flight or a day 2, as it was at one moment."""

    event_id: str
    path: Path
    saved_at: datetime
    state: State
    flight: BaggedFlight | None  # None in a day 2

    @property
    def name(self) -> str:
        return self.state.terms.name

    @property
    def group(self) -> str | None:
        """What the flights of one event share."""
        return (flight.group or self.event_id) if (flight := self.state.terms.flight) else None

    def carries(self, flight: "Stage") -> bool:
        merged = self.state.merged
        return merged is not None and any(each.event_id == flight.event_id for each in merged.flights)


def stage_of(director: Director) -> Stage | None:
    """Take a snapshot that a worker may use. None if the event is neither a flight nor a day 2."""
    state = director.state
    if not (state.terms.flight or state.merged):
        return None
    flight = BaggedFlight.of(director) if state.terms.flight else None
    return Stage(director.journal.event_id, director.path, director.saved_at, state, flight)


@lru_cache(maxsize=2000)
def _stage_in(path: Path, changed: tuple[int, int]) -> Stage | None:
    with library.open_event(path, read_only=True) as director:
        return stage_of(director)


class StageSearch:
    """Finds all flights and day 2s. It is made on the desk's thread, and `run` may be called on any."""

    def __init__(self, venue: Venue, recent: Iterable[str]) -> None:
        directors = [session.director for session in venue.sessions]
        self._open = [*filter(None, map(stage_of, directors))]
        self._open_ids = {each.journal.event_id for each in directors}
        self._open_files, self._recent = [each.path for each in directors], [*recent]

    def run(self, report: Report = lambda done, total: None) -> list[Stage]:
        """Read the known events. Of several files of one event, the open one counts, or else the latest."""
        hinted = [each.path for stage in self._open if stage.state.merged for each in stage.state.merged.flights]
        taken = {path.resolve() for path in self._open_files}
        files = [path for path in library.known_events([*hinted, *self._recent]) if path not in taken]
        closed: list[Stage | None] = []
        for done, path in enumerate(files):
            report(done, len(files))
            with suppress(OSError, Refusal):  # the start page tells of files that cannot be read
                file = path.stat()
                closed.append(_stage_in(path, (file.st_mtime_ns, file.st_size)))
        in_order = sorted(filter(None, closed), key=lambda stage: stage.saved_at)
        latest = {stage.event_id: stage for stage in in_order if stage.event_id not in self._open_ids}
        return sorted([*self._open, *latest.values()], key=lambda stage: (stage.state.terms.date, stage.name))


class Family(Struct, frozen=True):
    """The flights of one event, and its day 2 if they were merged."""

    flights: tuple[Stage, ...]
    day_two: Stage | None
    strays: tuple[Stage, ...]  # bagged flights that were set up on their own and are in no day 2

    @property
    def missing(self) -> list[str]:
        """The names of the merged flights whose files were not found."""
        merged = self.day_two.state.merged if self.day_two else None
        found = {stage.event_id for stage in self.flights}
        return [each.name for each in merged.flights if each.event_id not in found] if merged else []

    def corrections(self) -> tuple[Correction, ...]:
        if not (day_two := self.day_two):
            return ()
        return corrections(
            day_two.state, [each.flight for each in self.flights if each.flight and day_two.carries(each)]
        )

    def links(self, event_id: str) -> FlightLinks:
        """Give what one of these events should know of the others."""
        if self.day_two and self.day_two.event_id == event_id:
            return FlightLinks(corrected=tuple(each.flight for each in self.corrections()))
        own = next((each for each in self.flights if each.event_id == event_id), None)
        if not (own and self.day_two and self.day_two.carries(own)):
            return FlightLinks()
        corrected = replace(self, flights=(own,)).corrections()
        return FlightLinks(self.day_two.name, tuple(each.flight for each in corrected))


def family_of(event_id: str, stages: Sequence[Stage]) -> Family:
    """Pick the stages that belong with this flight or day 2. A day 2 that was cancelled is passed over."""
    own = next((each for each in stages if each.event_id == event_id), None)
    if own is None:
        return Family((), None, ())
    flights = [each for each in stages if each.flight]
    second_days = [each for each in stages if each.state.merged and each.state.phase != "cancelled"]
    kin = [own, *(each for each in flights if each.group == own.group)]
    day_two = own if own.state.merged else next((day for each in kin for day in second_days if day.carries(each)), None)
    groups = {own.group, *(each.group for each in flights if day_two and day_two.carries(each))}
    loose = (each for each in flights if each.state.bagged and not any(day.carries(each) for day in second_days))
    return Family(
        tuple(each for each in flights if each.group in groups),
        day_two,
        tuple(each for each in loose if each.group not in groups),
    )


def flight_names(name: str, taken: Iterable[str]) -> tuple[str, str]:
    """Name a flight and the one that is added to it: "Main" gives "Main 1A" and "Main 1B"."""
    lettered = _LETTERED.fullmatch(name)
    stem = lettered[1] if lettered else name
    used = [match[2].upper() for each in (name, *taken) if (match := _LETTERED.fullmatch(each))]
    free = ascii_uppercase[ascii_uppercase.index(max(used)) + 1 :] if used else ascii_uppercase
    names = (f"{stem} 1{mark}".strip() for mark in (*free, *(f"Z{number}" for number in (1, 2))))
    return name if lettered or used else next(names), next(names)


def add_flight(like: Stage, name: str, now: datetime) -> Path:
    """Make another flight of the same event, with the terms, the structure and the room of this one."""
    model = library.read_model(like.path)
    flight = like.state.terms.flight and replace(like.state.terms.flight, group=like.group or "")
    day = max(model.terms.date, now.date())
    with library.new_event(model, lambda: now, day=day, name=name, flight=flight) as director:
        return director.path


def file_for_day_two(day: date) -> Path:
    with writing_in(paths.events_folder()) as folder:
        files = (folder / f"{day.isoformat()}-day-2-{number}{SUFFIX}" for number in count(1))
        return next(file for file in files if not file.exists())
