"""Merging flights into the file of day 2. The flights are only read, and day 2 is written in one step."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Literal, Self

from msgspec.structs import replace

from tournament_director.base.i18n import _
from tournament_director.base.timekeeper import Now, system_now
from tournament_director.storage.journal import Journal, holds_nothing
from tournament_director.tournament import commands as do
from tournament_director.tournament.flights import plan as planning
from tournament_director.tournament.flights.day_two import Correction as Correction
from tournament_director.tournament.flights.day_two import corrections as corrections
from tournament_director.tournament.flights.day_two import day_two_events, holds, require_possible
from tournament_director.tournament.flights.plan import FlightState
from tournament_director.tournament.flights.plan import MergePlan as MergePlan
from tournament_director.tournament.model.flights import Forward
from tournament_director.tournament.model.limits import NAME_LENGTH
from tournament_director.tournament.timeline import Action, Timeline

from .director import Director
from .session import Session

Outcome = Literal["made", "unchanged", "updated"]


class BaggedFlight(FlightState, frozen=True):
    """A flight as it is in an open event. Any thread may read it."""

    @classmethod
    def of(cls, director: Director) -> Self:
        standing = (each.action for each in director.timeline.records if each.undone_state is None)
        renames = sum(do.Rename in action.commands for action in standing)
        return cls(director.journal.event_id, str(director.path.resolve()), director.state, director.clock(), renames)


def read_flight(path: Path) -> BaggedFlight:
    with Director.open(path, read_only=True) as director:
        return BaggedFlight.of(director)


def plan_merge(flights: Sequence[FlightState], forward: Forward = "best") -> MergePlan:
    """Work out what merging these flights would give, and propose a name for day 2."""
    return replace(planning.plan_merge(flights, forward), name=_proposed_name([each.name for each in flights]))


def _proposed_name(names: Sequence[str]) -> str:
    """Name day 2 after the words with which all its flights begin, less the word for a flight."""
    columns = zip(*map(str.split, names), strict=False)
    words = [alike[0] for alike in takewhile(lambda each: len(set(each)) == 1, columns)]
    labels = {"flight", "day", "tag", "starttag", "-", "·", "–"}
    while words and (words[-1].casefold() in labels or (words[-1][0] == "1" and len(words[-1]) <= 2)):
        words.pop()
    event = " ".join(words).rstrip(",:")[: NAME_LENGTH - 12]
    return _("{event}, day 2").format(event=event) if event else _("Day {day}").format(day=2)


def merge(out: Path, plan: MergePlan, name: str = "", now: Now = system_now) -> Outcome:
    """Make day 2 in a new file or, in one that holds it already, take in what has changed. Play is never replaced."""
    require_possible(plan)
    if holds_nothing(out):
        at = now()
        Journal(out, first=Action((do.Create,), at, day_two_events(plan, name or plan.name, at))).close()
        return "made"
    with Director.open(out, read_only=True) as director:
        if holds(director.state, plan):
            return "unchanged"
    with Director.open(out, now=now) as director, _offering(director.timeline, plan):
        director.do(do.TakeInFlights())
    return "updated"


def take_in(session: Session, plan: MergePlan) -> None:
    """Bring an open day 2 up to date with its flights, as one action. It is refused once day 2 has begun."""
    with _offering(session.director.timeline, plan):
        session.do([do.TakeInFlights()])


@contextmanager
def _offering(timeline: Timeline, plan: MergePlan) -> Iterator[None]:
    timeline.merge_plan = plan
    try:
        yield
    finally:
        timeline.merge_plan = None
