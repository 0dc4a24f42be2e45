"""The club's file is made by the first change, backed up by each, and never thrown away."""

import pytest

from tournament_director.base.refusal import Refusal
from tournament_director.club.club_file import ClubFile


def add(club, *ids):
    for each in ids:
        with club.changing() as db:
            db["members"].insert({"id": each, "member": "{}"})


def ids(club):
    with club.reading() as db:
        return [row["id"] for row in db["members"].rows]


def test_reading_makes_no_file(tmp_path):
    assert (ids(ClubFile(tmp_path / "club")), (tmp_path / "club").exists()) == ([], False)


def test_a_refused_change_leaves_nothing(home):
    club = ClubFile(home)
    add(club, "a")
    with pytest.raises(Refusal), club.changing() as db:
        db["members"].insert({"id": "b", "member": "{}"})
        raise Refusal("no", "No.")
    assert (ids(club), len(club.backups())) == (["a"], 2)  # the empty club, and the one change


@pytest.mark.parametrize("damage", [lambda whole: b"junk" * 999, lambda whole: whole[:5000], lambda whole: b""])
def test_a_damaged_file_is_kept_and_the_latest_sound_backup_comes_back(home, damage):
    club = ClubFile(home)
    add(club, "a", "b", "c")
    damaged = damage(club.path.read_bytes())
    for file in (club.path, club.backups()[0]):
        file.write_bytes(damaged)
    with pytest.raises(Refusal, match="is damaged"):
        add(club, "d")
    club.recover()
    assert (ids(club), (club.backup_folder / "set-aside-1.tdclub").read_bytes()) == (["a", "b"], damaged)


def test_the_latest_backups_and_the_last_of_each_day_are_kept(home):
    club = ClubFile(home)
    add(club, "a")
    old = club.backups()[0].rename(club.backup_folder / "00000001_2020-01-01.tdclub")
    add(club, *"bcdefghijklmn")
    assert [int(file.name[:8]) for file in club.backups()] == [*range(14, 4, -1), 1]
    club.restore(old)
    assert ids(club) == ["a"]


def test_a_later_release_s_file_is_left_alone(home):
    club = ClubFile(home)
    with club.changing() as db:
        db["_sqlite_migrations"].insert({"migration_set": "club", "name": "later", "applied_at": "2030-01-01"})
    before = club.path.read_bytes()
    with pytest.raises(Refusal, match="newer version"):
        add(club, "a")
    assert club.path.read_bytes() == before
