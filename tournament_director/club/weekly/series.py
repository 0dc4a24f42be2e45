"""The events that belong together, who plays them regularly, and the one that comes next."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, NamedTuple

from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director, Now
from tournament_director.tournament.commands import Command
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.league import League
from tournament_director.tournament.model.names import folded
from tournament_director.tournament.model.state import State

from .. import library
from ..directory_file import KnownEvent
from ..members.member import Known
from ..members.roster import Roster
from ..seasons.season import Season
from .joining import season_terms
from .names import next_name
from .rhythm import next_day


class Series(NamedTuple):
    """A season's events, or without a season those whose terms name one league. Each list has the earliest first."""

    season: Season | None = None
    events: tuple[KnownEvent, ...] = ()
    earlier: tuple[KnownEvent, ...] = ()  # of the league's other seasons

    def waiting(self, today: date) -> KnownEvent | None:
        """Return the next event that is already made, and has yet to be played."""
        return next((e for e in self.events if e.info.phase == "registering" and e.info.date >= today), None)

    def next_day(self, today: date, *also: date) -> date:
        return next_day([*(each.info.date for each in self.events or self.earlier), *also], today)

    def model(self) -> State | None:
        """Read the latest event, for the terms of the next. None if the league has had no event."""
        events = self.events or self.earlier
        if not events and self.season and self.season.events:
            raise Refusal("no_file", "None of the season’s events can be found. Open one of them first.")
        return library.read_model(events[-1].path) if events else None

    def regulars(self, roster: Roster, but: str) -> list[Known]:
        """List who has played the events other than `but`, most regular first. A new season has the league's."""
        for events in (self.events, self.earlier):
            held = (each for each in events if each.info.key != but and each.info.phase != "cancelled")
            played = Counter(person for each in held for person in _people(each, roster))
            if played:
                welcome = (each for each in played if not roster.barred(each))
                return sorted(welcome, key=lambda each: (-played[each], folded(each.name)))
        return []


def _people(event: KnownEvent, roster: Roster) -> Iterable[Known]:
    return {roster.person(each.known) for each in event.players if each.entries}


def series_of(
    season: Season | None, league: League | None, seasons: Iterable[Season], known: Mapping[str, KnownEvent]
) -> Series:
    """Gather a season's events. Only without a season does the `league` in an event's terms count."""
    if season:
        others = (each for each in seasons if each.league == season.league and each.id != season.id)
        return Series(season, _events_of([season], known), _events_of(others, known))
    return Series(None, _by_date(each for each in known.values() if league and each.info.league == league))


def _events_of(seasons: Iterable[Season], known: Mapping[str, KnownEvent]) -> tuple[KnownEvent, ...]:
    keys = {each.key for season in seasons for each in season.events if each.key != season.final}
    return _by_date(known[key] for key in keys if key in known)


def _by_date(events: Iterable[KnownEvent]) -> tuple[KnownEvent, ...]:
    return tuple(sorted(events, key=lambda each: (each.info.date, each.info.saved_at)))


def next_event(
    series: Series, like: State | None, day: date, entering: Iterable[Command] = (), now: Now | None = None
) -> Director:
    """Create the event on `day` that follows `like`, or a season's first. The caller lists it in the season."""
    season, changes = series.season, dict[str, Any]()
    if season and not series.events:
        changes["name"] = f"{title_of(season)[: limits.NAME_LENGTH - 3]} #1"
    elif like:
        changes["name"] = next_name(like.terms, day, {each.info.name for each in series.events})
    if season:
        changes |= season_terms(season, like.terms if like else None)
    return library.new_event(like, now, tuple(entering), day, **changes)


def title_of(season: Season) -> str:
    return season.name if season.league in season.name else f"{season.league} {season.name}".strip()
