"""An event joins a season: what the club's file says of that, and what the event's own terms say."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace
from sqlite_utils import Database

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model import limits
from tournament_director.tournament.model.league import League
from tournament_director.tournament.model.terms import Terms

from ..formula import parse
from ..seasons.season import Season, SeasonEvent
from ..seasons.store import read_seasons, save_season


def scores_knockouts(season: Season, own: League | None) -> bool:
    """Tell whether a season gives points for the knockouts of an event with this `league`, or breaks ties by them."""
    if season.knockout_points or "knockouts" in season.tie_breaks:
        return True
    with suppress(Refusal):  # no formula, or one whose fault the table names
        return "nh" in parse(season.formula or (own.formula if own else "")).names
    return False


def season_terms(season: Season, terms: Terms | None, usual: League | None = None) -> dict[str, Any]:
    """Give the terms of an event in a season. It keeps its formula if the season has none, or gets the `usual` one."""
    own = terms.league if terms and terms.league and terms.league.formula else usual or League()
    name, title = (text[: limits.NAME_LENGTH] for text in (season.league, season.name))
    league = replace(own, name=name, season=title, formula=season.formula or own.formula)
    return {"league": league} | ({"name_knockouts": True} if scores_knockouts(season, league) else {})


def list_event(db: Database, key: str, joins: str | None) -> None:
    """List an event in the season with this id, or in none, and take it out of the others."""
    for season in read_seasons(db):
        others = tuple(each for each in season.events if each.key != key)
        wanted, listed = season.id == joins, others != season.events
        if wanted != listed:
            save_season(db, replace(season, events=(*others, SeasonEvent(key)) if wanted else others))


def note_final(db: Database, key: str, season_id: str) -> None:
    """Record that an event is a season's final."""
    for season in read_seasons(db):
        if season.id == season_id:
            save_season(db, replace(season, final=key))
