"""A league to show: its tables for the screens, and its files in the home folder."""

from msgspec.structs import replace

from tests.club.seasons.test_season_table import table, week
from tests.evening import Evening
from tournament_director.base import paths
from tournament_director.club.club_file import ClubFile
from tournament_director.club.members.member import Member
from tournament_director.club.members.roster import Roster
from tournament_director.club.seasons.board import SeasonBoard
from tournament_director.club.seasons.results import Result
from tournament_director.club.seasons.season import Season, SeasonEvent
from tournament_director.club.seasons.store import save_season

SHY = (
    Member("Ida Kurz", "id-ida", card="4711", note="Owes a round", publishing="initials"),
    Member("Hugo Still", "id-hugo", publishing="hidden"),
)


def board(*orders, tonight=None, formula="n - r + 1", **terms):
    """Each of `orders` has one week's names, best first. The weeks' keys are "1", "2" and so on."""
    ids, weeks = {each.name: each.id for each in SHY}, []
    for number, names in enumerate(orders, 1):
        results = tuple(Result(name, ids.get(name), place) for place, name in enumerate(names, 1))
        weeks.append(replace(week(number, "x " * len(names), for_final=6000), results=results))
    return SeasonBoard(table(*weeks, **{"name": "Spring", "formula": formula} | terms), Roster(SHY), tonight)


def season_with(evening):
    """Store a season of this evening and an earlier one, in which Cleo beat Ben and Anna."""
    paths.events_folder().mkdir(parents=True, exist_ok=True)
    earlier = Evening(paths.events_folder() / "week-1.tdir", "Anna", "Ben", "Cleo", date="2026-01-02").start()
    earlier.out("Anna", "Ben")
    events = tuple(SeasonEvent(each.director.journal.event_id) for each in (earlier, evening))
    earlier.director.close()
    with ClubFile(paths.home()).changing() as db:
        return save_season(db, Season(name="Spring", events=events, formula="(n - r + 1) * n", qualifiers=2))
