from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from tests.tdt import buyin, player, prize, tournament, write
from tournament_director.base import paths
from tournament_director.base.worker import Cancelled
from tournament_director.club import library
from tournament_director.club.directory import Directory
from tournament_director.club.members import store
from tournament_director.club.members.member import Member
from tournament_director.club.people import People
from tournament_director.club.saves.history import bring_over, forecast
from tournament_director.club.saves.importing import import_saves
from tournament_director.club.seasons.store import save_season

NOW = datetime(2026, 3, 6, 19, tzinfo=UTC)
WEEK = 7 * 24 * 60


def quiet(done, total):
    pass


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


def week(saves, number, *names, file=None, **keys):
    """Write a save whose players finish in this order."""
    start, (first, *others) = number * WEEK, names or ("Anna", "Bert")
    out = (player(name, buyin(at=start, out=start + 90 - place)) for place, name in enumerate(others))
    contents = tournament(player(first, buyin(at=start)), *out, start=start, **{"formula": "n - r + 1"} | keys)
    return write(saves / (file or f"{number}.tdt"), contents)


def bring(*sources, report=quiet):
    return bring_over(forecast(sources, (), quiet), People(), NOW, report)


def club():
    directory = Directory(paths.home())
    directory.update(library.known_events())
    return directory


def tables():
    directory = club()
    return {
        (season.league, season.name): {row.name: row.points for row in directory.season_table(season).rows}
        for season in directory.seasons
    }


def members():
    return sorted(member.name for member in club().roster.members.values())


def test_a_later_import_adds_to_the_renamed_season_and_doubles_nothing(saves):
    week(saves, 1, file="2023/final.tdt")
    arrival = bring(saves)
    (season,) = club().seasons
    assert arrival.season == season.id
    club().change(lambda db: save_season(db, replace(season, name="Cold")))
    week(saves, 2, "Cleo", "Anna", file="2024/final.tdt")
    assert [path.name for path in bring(saves).files] == ["final.tdir", "final (2).tdir"]
    assert not forecast([saves], (), quiet).brings_anything
    bring(saves)
    assert tables() == {("Harbour", "Cold"): {"Anna": 3, "Bert": 1, "Cleo": 2}}
    assert members() == ["Anna", "Bert", "Cleo"]


def test_an_event_that_was_taken_out_of_its_season_stays_out(saves):
    week(saves, 1)
    bring(saves)
    (season,) = club().seasons
    club().change(lambda db: save_season(db, replace(season, events=())))
    bring(saves)
    assert tables() == {("Harbour", "Winter"): {}}


def test_a_cancelled_import_leaves_a_whole_club_and_the_next_adds_the_rest(saves):
    def cancel(done, total):
        if done:
            raise Cancelled

    week(saves, 1)
    week(saves, 2, "Cleo", "Anna")
    with pytest.raises(Cancelled):
        bring(saves, report=cancel)
    assert (members(), [len(season.events) for season in club().seasons]) == (["Anna", "Bert"], [1])
    bring(saves)
    assert tables() == {("Harbour", "Winter"): {"Anna": 3, "Bert": 1, "Cleo": 2}}


def test_events_that_a_crash_left_without_their_season_get_it(saves):
    week(saves, 1)
    import_saves(forecast([saves], (), quiet).plan, paths.events_folder(), NOW, quiet)
    coming = forecast([saves], (), quiet)
    assert (coming.plan.coming, coming.brings_anything) == ((), True)
    bring(saves)
    assert tables() == {("Harbour", "Winter"): {"Anna": 2, "Bert": 1}}
    assert len(library.known_events()) == 1


def test_saves_without_a_season_go_by_year_but_one_casual_evening_makes_none(saves):
    plain = {"LeagueName": "", "SeasonName": "", "formula": ""}
    assert bring(week(saves, 1, **plain)).season is None
    week(saves, 20, "Bert", "Anna", **plain)
    bring(saves)
    assert tables() == {("", "2023"): {"Anna": 2, "Bert": 1}, ("", "2024"): {"Anna": 1, "Bert": 2}}


def test_a_member_of_the_same_name_keeps_his_choice(saves):
    club().change(lambda db: store.add(db, Member("anna", publishing="hidden")))
    week(saves, 1)
    bring(saves)
    directory = club()
    first, second = directory.season_table(directory.seasons[0]).rows
    assert [directory.roster.published_name(row.person) for row in (first, second)] == [None, "Bert"]


def test_an_erased_person_comes_back_from_no_save(saves):
    week(saves, 1, "Anna", "Bertram")
    bring(saves)
    directory = club()
    directory.erase(directory.people.erasure(directory.people.named("Bertram")), [paths.backups_folder()])
    week(saves, 2, "Bertram", "Anna")
    assert forecast([saves], (), quiet).joining.erased == 1
    bring(saves)
    assert tables() == {("Harbour", "Winter"): {"Anna": 3}}
    files = [file for file in paths.home().rglob("*") if file.is_file()] + library.known_events()
    assert not [file for file in files if b"Bertram" in file.read_bytes()]


def test_a_side_prize_is_part_of_the_winnings_in_a_formula(saves):
    side = prize(0, 41, "Bert", "Cleo", Type=2, Description="Best hand")
    week(saves, 1, "Anna", "Bert", "Cleo", prizes=[prize(1, 259, "Anna"), side], formula="pw + tw + m")
    bring(saves)
    assert tables() == {("Harbour", "Winter"): {"Anna": 519, "Bert": 41, "Cleo": 41}}
