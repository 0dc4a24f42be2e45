"""The members and seasons that imported events add to the club."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from uuid import NAMESPACE_OID, uuid5

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from tournament_director.base.refusal import Refusal
from tournament_director.tournament.model.names import identity

from ..formula.presets import PRESETS
from ..members import store
from ..members.erased import ErasedIds
from ..members.member import Known, Member, valid_member
from ..members.roster import Roster
from ..membership import save_members
from ..people import People
from ..seasons.season import Season, SeasonEvent
from ..seasons.store import read_seasons, save_season
from .plan import Found
from .terms import ID_PREFIX, line, member_id, name_of


class Growth(Struct, frozen=True):
    """A season as it will be, and the events that it gains."""

    season: Season
    gains: tuple[Found, ...]
    is_new: bool


class Joining(Struct, frozen=True):
    members: tuple[Member, ...]  # who will be added
    same_as: dict[str, Member]  # by the id of one of those: the club's own member who has his name
    erased: int  # people who stay nameless
    seasons: tuple[Growth, ...]


def plan_joining(db: Database, found: Sequence[Found]) -> Joining:
    """Work out what these events, oldest first, add. Each joins a season once, so one that was taken out stays out."""
    before = {key for (key,) in db.execute("SELECT event FROM imported")}
    events = tuple(each for each in found if each.save.identity not in before)
    roster, erased = store.read_roster(db), ErasedIds(db)
    players = {member.id: member for each in events for member in _members_in(each)}
    members = tuple(each for each in players.values() if each.id not in roster.members and each.id not in erased)
    nameless = {id for each in found for id in map(member_id, each.save.entered) if id in erased}
    seasons = tuple(_seasons(events, read_seasons(db), alone=len(found) == 1))
    return Joining(members, _same_as(members, roster), len(nameless), seasons)


def join(db: Database, found: Sequence[Found], people: People) -> None:
    """Add the members and seasons of events that are on disk."""
    joining = plan_joining(db, found)
    save_members(db, joining.members, people)
    for member in joining.members:
        if own := joining.same_as.get(member.id):
            store.merge(db, Known(member.name, member.id), Known(own.name, own.id))
    for growth in joining.seasons:
        save_season(db, growth.season)
        db.conn.executemany("INSERT INTO imported VALUES (?)", [(each.save.identity,) for each in growth.gains])


def _members_in(found: Found) -> Iterator[Member]:
    for key, player in found.save.entered.items():
        first, last = line(player.name.firstname), line(player.name.lastname)
        with suppress(Refusal):  # he is in the event all the same, under a name that no member may have
            yield valid_member(Member(name_of(player), member_id(key), first, last))


def _same_as(members: Sequence[Member], roster: Roster) -> dict[str, Member]:
    """Pair a newcomer with a member who was not imported, if only these two have the name."""
    everyone = [*members, *roster.members.values()]
    bearers = Counter(identity(each.name) for each in everyone)
    own = {identity(each.name): each for each in everyone if not each.id.startswith(ID_PREFIX)}
    merged = {merge.one.member for merge in roster.merges}
    named = ((each.id, identity(each.name)) for each in members if each.id not in merged)
    return {id: own[name] for id, name in named if name in own and bearers[name] == 2}


def _seasons(events: Sequence[Found], existing: Sequence[Season], *, alone: bool) -> Iterator[Growth]:
    listed = {event.key for season in existing for event in season.events}
    # An imported season is found by its id after it was renamed, and one made by hand by its names.
    known = {_season_id(each.league, each.name): each for each in existing} | {each.id: each for each in existing}
    new: dict[str, Season] = {}
    gains: defaultdict[str, list[Found]] = defaultdict(list)
    for found in events:
        save = found.save
        league, name = line(save.league_name), line(save.season_name) or (str(found.date.year) if found.date else "")
        id = _season_id(league, name)
        # One evening of a host who has no league makes no season.
        casual = alone and not (league or save.season_name or _formula(found) or id in known)
        if (league or name) and not casual and save.identity not in listed:
            season = known.get(id) or new.setdefault(id, Season(id=id, league=league, name=name))
            gains[season.id].append(found)
    for id, gained in gains.items():
        season = new.get(id) or known[id]
        if id in new and not any(map(_formula, gained)):
            season = replace(season, formula=PRESETS["outlasted"].text)
        added = (SeasonEvent(each.save.identity) for each in gained)
        yield Growth(replace(season, events=(*season.events, *added)), tuple(gained), id in new)


def _season_id(league: str, name: str) -> str:
    return uuid5(NAMESPACE_OID, f"{identity(league)}\t{identity(name)}").hex[:16]


def _formula(found: Found) -> str:
    return found.save.financials.points_for_playing.text.strip()
