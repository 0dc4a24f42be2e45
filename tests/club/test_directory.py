"""The directory follows real event files, and erases a person from their bytes."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.evening import SEVEN_PM, field, read_state
from tests.name_cases import CASES, NAMES
from tests.storage.files import snapshot
from tournament_director.base.refusal import Refusal
from tournament_director.club.directory import Directory
from tournament_director.club.members.member import Known
from tournament_director.club.people import People, Visit, appearances, event_info
from tournament_director.storage import backups
from tournament_director.storage.erasure import Erasure


@pytest.fixture
def season(new_evening, home):
    first = new_evening("Zora Quill", "Ben", "Cleo", name="March", date="2026-03-06").start()
    first.do("penalise", player="Zora Quill", offence="stalling", reason="ZORA\nquill took five minutes")
    first.out("Cleo", "Ben")
    second = new_evening("Zora Qill", "Ben", "Jörg Müller", name="April", date="2026-04-03", currency="CHF").start()
    second.out("Jörg Müller", "Ben")
    for evening in (first, second):
        evening.director.close()
    directory = Directory(home)
    directory.update([first.director.path, second.director.path])
    return directory, first, second


def names(directory):
    return [person.name for person in directory.people.everyone]


def traces(folder, text):
    return [file.name for file in folder.rglob("*") if file.is_file() and text.encode() in file.read_bytes().lower()]


def back_up(evening, folder):
    actions = len(evening.director.timeline.records)
    file = folder / "event" / backups.Backup(SEVEN_PM, "routine", actions, "Friday").file_name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(snapshot(evening.director.path, actions))
    return file


def test_results_and_penalties_across_events(season):
    people = season[0].people
    assert [(visit.event.name, visit.result.place) for visit in people.named("BEN").visits] == [
        ("April", 2),
        ("March", 2),
    ]
    assert [(event.name, penalty.offence) for event, penalty in people.named("Zora Quill").penalties] == [
        ("March", "stalling")
    ]
    for typed in ("mül", "mueller", "mul jo"):
        assert [person.name for person in people.index.beginning(typed)] == ["Jörg Müller"]


def test_the_directory_finds_names_as_every_search_does(new_evening):
    state = new_evening(*NAMES).state
    index = People(Visit(event_info(state, "one", SEVEN_PM), each) for each in appearances(state)).index
    assert {text: [person.name for person in index.matching(text)] for text in CASES} == CASES
    assert [person.name for person in index.beginning("ann")] == ["Anna-Lena Voß"]


def test_a_merge_lasts_and_can_be_taken_back(season, home):
    directory, first, second = season
    directory.merge(Known("Zora Qill"), Known("Zora Quill"))
    later = Directory(home)
    later.update([])
    prizes = [evening.state.final_standings[0].prize for evening in (first, second)]
    zora = later.people.named("zora qill")
    assert (zora.name, zora.played, zora.winnings) == ("Zora Quill", 2, {"EUR": prizes[0], "CHF": prizes[1]})
    later.separate(Known("Zora Qill"))
    assert later.people.named("Zora Quill").played == later.people.named("Zora Qill").played == 1


def test_it_follows_changed_copied_and_deleted_files(season, tmp_path):
    directory, first, second = season
    copy = shutil.copy(first.director.path, tmp_path / "copy.tdir")
    first.reopen()
    first.wait(minutes=1)
    first.do("rename", player="Cleo", name="Clio")
    second.director.path.unlink()
    (tmp_path / "junk.tdir").write_text("no event")
    directory.update([copy, tmp_path / "junk.tdir"])
    assert names(directory) == ["Ben", "Clio", "Zora Quill"]
    assert directory.people.named("Ben").played == 1


@pytest.mark.parametrize(
    "damage",
    [lambda whole: b"junk" * 999, lambda whole: whole[:5000], lambda whole: whole.replace(b'"entries"', b'"entr ies')],
)
def test_a_damaged_directory_is_rebuilt(season, damage):
    directory, first, second = season
    before = names(directory)
    directory.path.write_bytes(damage(directory.path.read_bytes()))
    directory.update([first.director.path, second.director.path])
    assert (directory.rebuilt, names(directory)) == (True, before)


def test_a_newer_directory_is_left_alone(season):
    directory = season[0]
    with closing(sqlite3.connect(directory.path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = directory.path.read_bytes()
    with pytest.raises(Refusal, match="newer version"):
        directory.update([])
    assert directory.path.read_bytes() == before


def test_erasing_leaves_no_trace_and_keeps_places_and_money(season, tmp_path):
    directory, first, second = season
    directory.merge(Known("Zora Qill"), Known("Zora Quill"))
    first.reopen()
    back_up(first, tmp_path / "stick")
    first.director.close()
    done = directory.erase(Erasure(directory.people.named("Zora Quill").spellings), [tmp_path / "stick"])
    assert (done, traces(tmp_path, "zora")) == ((2, 1, []), [])
    for evening in (first, second):
        after = read_state(evening.director.path)
        assert (after.final_standings, after.ledger) == (evening.state.final_standings, evening.state.ledger)
        assert after.players[1].name == "N.N. 1"
    directory.update([])
    assert names(directory) == ["Ben", "Cleo", "Jörg Müller"]


def test_erasing_reaches_corrected_and_undone_names_and_spares_others(new_evening, home, tmp_path):
    evening = new_evening(*field(400), "Zorra", "Zora Berg", "N.N. 401")
    back_up(evening, tmp_path / "stick")
    evening.do("rename", player="Zorra", name="Zora")
    evening.do("rename", player="Zora", name="Zoora")
    evening.do("undo")
    evening.do("rename", player="Player 1", name="Quill")
    evening.do("undo")
    evening.do("register", player="Quill")
    evening.do("undo")
    evening.do("register", player="Ben")
    evening.do("record_ruling", text="Zora, Zora Berg and Zorast")
    evening.director.close()
    directory = Directory(home)
    directory.update([evening.director.path])
    directory.erase(Erasure(["Zora", "Quill"]), [tmp_path / "stick"])
    state = read_state(evening.director.path)
    assert [state.players[n].name for n in (1, 401, 402, 405)] == ["Player 1", "N.N. 402", "Zora Berg", "Ben"]
    assert state.rulings.first.text == "N.N. 402, Zora Berg and Zorast"
    assert [traces(tmp_path, name) for name in ("zorra", "zoora", "quill")] == [[], [], []]


def test_an_event_that_is_open_elsewhere_is_reported_and_brings_him_back(season):
    directory, first, _ = season
    first.reopen()
    done = directory.erase(Erasure(["Ben"]), [])
    assert [(path, refusal.code) for path, refusal in done.missed] == [(first.director.path, "in_use")]
    directory.update([])
    assert [visit.event.name for visit in directory.people.named("Ben").visits] == ["March"]


def test_erasing_reaches_what_a_crash_or_a_renaming_has_left(new_evening, home, tmp_path):
    evening = new_evening("Anna", "Zacharias")
    evening.director.close()
    path, stick = evening.director.path, backups.prepare_second_folder(tmp_path)
    for file in (
        Path(f"{path}.part"),
        home / "events" / "2026-03-06-restored-1.tdir.part",
        home / "events" / "deleted.tdir-journal",
        home / "backups" / "event" / "cut off.tdbackup.part",
        stick / "event" / "renamed by hand.tdbackup",
        stick / "mirrors" / "event" / "event.tdbackup.part",
    ):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(path.read_bytes())
    (stick / "film.part").touch()
    directory = Directory(home)
    directory.update([path])
    assert directory.erase(Erasure(["Zacharias"]), [home / "backups", stick]) == (1, 1, [])
    assert (traces(tmp_path, "zacharias"), (stick / "film.part").exists()) == ([], True)
