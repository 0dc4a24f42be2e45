"""Members are people with ids: in the club's file, in the directory, on the stick, and when one is erased."""

import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from tests.club.test_directory import traces
from tests.evening import read_state
from tournament_director.base.refusal import Refusal
from tournament_director.club import club_copies, travelling
from tournament_director.club.club_file import ClubFile
from tournament_director.club.directory import Directory
from tournament_director.club.members import store
from tournament_director.club.members.member import Known, Member, Merge
from tournament_director.club.members.roster import Roster
from tournament_director.club.preferences import Preferences
from tournament_director.storage.erasure import Erasure


@pytest.fixture
def club(home):
    return ClubFile(home)


def change(club, function, *arguments):
    with club.changing() as db:
        return function(db, *arguments)


def roster(club):
    with club.reading() as db:
        return store.read_roster(db)


def played(new_evening, month, name, member=""):
    evening = new_evening("Ben", name=f"Month {month}", date=f"2026-0{month}-06")
    evening.do("register", player=name, member=member)
    evening.director.close()
    return evening.director.path


def listed(directory):
    return sorted((person.name, person.member or "", person.played) for person in directory.people.everyone)


def test_a_member_is_tidied_and_found_by_his_card(club):
    anna = change(club, store.add, Member("", first_name=" Anna", last_name="Berg ", card="0004711a"))
    assert (anna.name, change(club, store.card_holder, "0004711A\n")) == ("Anna Berg", anna)


@pytest.mark.parametrize(
    ("function", "argument", "code"),
    [
        (store.add, Member(" "), "name_empty"),
        (store.add, Member("N.N. 3"), "name_taken"),
        (store.add, Member("Ben", id="a"), "member_exists"),
        (store.add, Member("Ben", card=" 007"), "card_taken"),
        (store.edit, Member("Anna", id="a", barred=" "), "reason_needed"),
        (store.edit, Member("Ben", id="b"), "unknown_member"),
        (store.card_holder, "7", "unknown_card"),
        (store.card_holder, "", "unknown_card"),
        (store.separate, Known("Anna", "a"), "unchanged"),
    ],
)
def test_refusals_change_nothing(club, function, argument, code):
    anna = change(club, store.add, Member("Anna", id="a", card="007"))
    with pytest.raises(Refusal) as caught:
        change(club, function, argument)
    assert (caught.value.code, roster(club).members) == (code, {"a": anna})


def test_a_merge_keeps_both_cards_the_bar_and_the_stricter_choice_until_it_is_taken_back(club):
    old, new = Known("Ana Berg", "old"), Known("Anna Berg", "new")
    change(club, store.add, Member("Ana Berg", "old", card="1", barred="Debts", publishing="initials"))
    change(club, store.add, Member("Anna Berg", "new"))

    def facts():
        now = roster(club)
        return now.with_card("1").id, now.barred(new), now.published_name(new)

    change(club, store.merge, old, new)
    assert facts() == ("new", "Debts", "Anna B.")
    change(club, store.separate, old)
    assert facts() == ("old", None, "Anna Berg")


def test_a_name_that_may_be_a_hidden_member_s_is_not_published():
    both = Roster([Member("Tom Lee", "a", publishing="hidden"), Member("Tom Lee", "b")])
    assert [both.published_name(Known("Tom Lee", id)) for id in ("a", "b", None)] == [None, "Tom Lee", None]


def test_merges_in_a_circle_are_one_person():
    a, b, c = map(Known, "abc")
    circle = Roster(merges=[Merge(a, b), Merge(b, c), Merge(c, b)])
    assert {circle.person(each) for each in (a, b, c)} == {b}


def test_a_rename_loses_nothing(club, home, new_evening):
    anna = change(club, store.add, Member("Anna Berg"))
    files = [played(new_evening, 1, "anna berg"), played(new_evening, 2, "Anna Berg", anna.id)]
    change(club, store.edit, replace(anna, name="Anna Roth"))
    directory = Directory(home)
    directory.update([*files, played(new_evening, 3, "Anna Roth")])
    assert listed(directory) == [("Anna Roth", anna.id, 3), ("Ben", "", 3)]


def test_namesakes_are_two_people_and_erasing_one_spares_the_other(club, home, new_evening, tmp_path):
    change(club, store.add, Member("Tom Lee", "a", card="card-of-a", nickname="Shark"))
    change(club, store.add, Member("Tom Lee", "b"))
    change(club, store.add, Member("Ben", "c", note="Came with tom lee."))
    files = [played(new_evening, *each) for each in [(1, "Tom Lee", "a"), (2, "Tom Lee", "b"), (3, "Tommy", "a")]]
    directory = Directory(home)
    directory.update(files)
    assert listed(directory) == [("Ben", "c", 3), ("Tom Lee", "a", 2), ("Tom Lee", "b", 1)]
    done = directory.erase(directory.people.erasure(directory.people.named("Tom Lee", "a")), [])
    assert (done, listed(directory)) == ((2, 0, []), [("Ben", "c", 3), ("Tom Lee", "b", 1)])
    assert [read_state(file).players[2].name for file in files] == ["N.N. 2", "Tom Lee", "N.N. 2"]
    assert [traces(tmp_path, text) for text in ("card-of-a", "shark", "tommy", "with tom")] == [[]] * 4
    assert roster(club).members["c"].note == "Came with N.N.."


def test_without_members_or_merges_there_is_no_club_file(home, new_evening):
    directory = Directory(home)
    directory.update([played(new_evening, 1, "Anna")])
    directory.erase(Erasure(["Anna"]), [])
    assert (list(home.rglob("*club*")), b'"club":' in travelling.pack(b"")) == ([], False)


def test_the_released_directory_s_merges_outlive_it(club, home):
    home.mkdir(exist_ok=True)
    kept = shutil.copytree(Path(__file__).parents[1] / "releases" / "home-1", home, dirs_exist_ok=True)
    directory = Directory(home)
    directory.update([])
    directory.path.write_bytes(b"junk" * 999)
    directory.update(kept.glob("events/*.tdir"))
    jonas = directory.people.named("Jonas Müller")
    assert (directory.rebuilt, jonas.played, len(jonas.merges)) == (True, 2, 1)  # one event under each spelling


def test_a_damaged_club_file_is_restored_and_named_when_erasing(club, home):
    change(club, store.add, Member("Anna", "a"))
    club.path.write_bytes(club.path.read_bytes().replace(b'"name"', b'"na me'))
    directory = Directory(home)
    directory.update([])
    assert (directory.club_restored, list(directory.people.roster.members)) == (True, ["a"])
    assert [path.name for path, _ in directory.erase(Erasure(["Anna"]), []).missed] == ["set-aside-1.tdclub"]


@pytest.mark.parametrize("own", [[], ["Cleo"]])
def test_the_club_travels_and_joins_the_other_laptop_s(club, tmp_path, monkeypatch, own):
    change(club, store.add, Member("Anna", card="1"))
    change(club, store.merge, Known("Bem"), Known("Ben"))
    packed = travelling.pack(b"")
    monkeypatch.setenv("TOURNAMENT_DIRECTOR_HOME", str(tmp_path / "other"))
    other = ClubFile(tmp_path / "other")
    for name in own:
        change(other, store.add, Member(name, card="1"))
    travelling.take_over(packed, Preferences())
    there = roster(other)
    assert [member.name for member in there.members.values()] == ["Anna", *own]
    assert (there.with_card("1").name, there.person(Known("Bem")).name) == ([*own, "Anna"][0], "Ben")


def test_erasing_reaches_the_club_on_the_stick(club, tmp_path):
    for name in ("Anna", "Zora"):
        change(club, store.add, Member(name))
    file = tmp_path / "club.json"
    file.write_bytes(travelling.pack(b""))
    assert list(club_copies.erase(club, Erasure(["Zora"]), [file])) == []
    content = msgspec.convert(msgspec.json.decode(file.read_bytes())["club"], bytes)
    assert (b"Anna" in content, b"Zora" in content) == (True, False)
