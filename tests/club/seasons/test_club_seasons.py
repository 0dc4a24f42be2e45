"""Seasons in the club's file, and their tables from the directory's digests."""

import pytest
from msgspec.structs import replace

from tournament_director.club import directory as directory_module
from tournament_director.club.club_copies import take_over
from tournament_director.club.club_file import ClubFile
from tournament_director.club.directory import Directory
from tournament_director.club.members.member import Known
from tournament_director.club.seasons.season import Season, SeasonAdjustment, SeasonEvent
from tournament_director.club.seasons.store import delete_season, read_seasons, save_season


@pytest.fixture
def club(new_evening, home):
    first = new_evening("Zora Quill", "Ben", "Cleo", date="2026-03-06").start()
    first.out("Cleo", "Ben")
    second = new_evening("Zora Qill", "Ben", date="2026-04-03").start()
    second.out("Zora Qill")
    events = tuple(SeasonEvent(each.director.journal.event_id) for each in (first, second))
    for evening in (first, second):
        evening.director.close()
    directory = Directory(home)
    directory.update([first.director.path, second.director.path])
    by_hand = SeasonAdjustment("Zora Quill", 2, "Host"), SeasonAdjustment("Cleo", 0.5, "Drove Zora Quill home")
    with directory.club.changing() as db:
        season = save_season(db, Season(name="Spring", events=events, formula="n - r + 1", adjustments=by_hand))
    return directory, season, first


def points(directory, season):
    directory.update([])
    return {row.name: row.points for row in directory.season_table(season).rows}


def stored(club_file):
    with club_file.reading() as db:
        return read_seasons(db)


def test_a_table_replays_nothing_and_follows_merges(club, home, monkeypatch):
    directory, season, _first = club
    monkeypatch.delattr(directory_module, "open_event")
    assert points(Directory(home), season) == {"Zora Quill": 5, "Ben": 4, "Cleo": 1.5, "Zora Qill": 1}
    directory.merge(Known("Zora Qill"), Known("Zora Quill"))
    assert points(directory, season) == {"Zora Quill": 6, "Ben": 4, "Cleo": 1.5}


def test_a_correction_in_an_old_event_flows_through(club):
    directory, season, first = club
    first.reopen()
    first.do("adjust_points", player="Ben", points=10, reason="Forgotten")
    first.director.close()
    assert points(directory, season)["Ben"] == 14


def test_erasing_reaches_the_seasons(club, home):
    directory, _season, _first = club
    directory.erase(directory.people.erasure(directory.people.named("Zora Quill")), [])
    assert points(directory, *stored(directory.club)) == {"Ben": 4, "Cleo": 1.5, "Zora Qill": 1}
    assert not [file for file in home.rglob("*") if file.is_file() and b"zora quill" in file.read_bytes().lower()]


def test_a_season_is_edited_joined_from_a_stick_and_deleted(club, tmp_path):
    directory, season, _first = club
    other = ClubFile(tmp_path / "other")
    with other.changing() as db:
        save_season(db, replace(season, events=season.events[:1], adjustments=season.adjustments[:1]))
        autumn = save_season(db, Season(name="Autumn"))
        save_season(db, replace(read_seasons(db)[0], best=1))
    take_over(other, directory.club.path.read_bytes())
    assert stored(other) == [replace(season, best=1), autumn]
    with other.changing() as db:
        delete_season(db, season)
    assert stored(other) == [autumn]
