"""Each action is in the file before anyone hears of it, and the file alone is the whole event."""

import shutil

import pytest

from tests.evening import field
from tournament_director.base.refusal import Refusal
from tournament_director.session.director import Director
from tournament_director.tournament import commands as do

pytestmark = pytest.mark.durable


def on_disk(path):
    with Director.open(path, read_only=True) as reader:
        return reader.state


def test_a_commit_waits_for_the_disk(new_evening):
    evening, extra = new_evening("Anna"), 3
    assert evening.director.journal.db.execute("PRAGMA synchronous").fetchone() == (extra,)
    evening.reopen()
    assert evening.director.journal.db.execute("PRAGMA synchronous").fetchone() == (extra,)


def test_an_action_is_committed_before_listeners_hear(new_evening):
    evening, seen = new_evening("Anna"), []
    evening.director.listen(lambda record: seen.append(on_disk(evening.director.path).entry_count))
    evening.do("register", player="Tom")
    evening.do("undo")
    assert seen == [2, 1]


def test_a_full_disk_changes_nothing_and_the_action_can_be_tried_again(new_evening):
    evening, heard = new_evening("Anna"), []
    before, db = evening.state, evening.director.journal.db
    evening.director.listen(heard.append)
    db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(Refusal, match="full") as refusal:
        evening.do("register_all", players=field(500))
    assert refusal.value.code == "not_saved"
    assert evening.state == on_disk(evening.director.path) == before
    assert not heard

    db.execute("PRAGMA max_page_count = 100000")
    evening.do("register_all", players=field(500))
    assert on_disk(evening.director.path).entry_count == 501


def test_an_action_and_its_names_are_saved_together_or_not_at_all(new_evening):
    evening = new_evening("Anna")
    evening.director.journal.db.execute(
        "CREATE TEMP TRIGGER failing BEFORE INSERT ON names BEGIN SELECT RAISE(ABORT, 'disk gone'); END"
    )
    with pytest.raises(Refusal, match="disk gone"):
        evening.do("register", player="Tom")
    assert on_disk(evening.director.path).entry_count == 1


def test_reopening_brings_back_state_clock_and_redo(new_evening):
    evening = new_evening(*field(12), "Robert'); DROP TABLE names;--", "Łucja Żak").start()
    evening.do("rename", player="Player 2", name="Zoë")
    evening.out("Player 1", "Zoë")
    evening.do("undo")
    evening.wait(minutes=25)
    before = evening.state
    evening.reopen()
    assert evening.state == before
    assert (evening.director.clock().level, evening.director.clock().seconds_left) == (2, 15 * 60)
    evening.do("redo")
    assert evening.status["standings"][0] == {"player": "Zoë", "place": 13, "prize": 0}


@pytest.mark.parametrize("name", ["copy.tdir", "Köln #2 100% & more.tdir"])
def test_a_copy_of_the_open_file_is_the_whole_event(new_evening, tmp_path, name):
    evening = new_evening(*field(5)).start()
    assert on_disk(shutil.copy(evening.director.path, tmp_path / name)) == evening.state


def test_a_write_that_was_cut_off_is_rolled_back(new_evening, tmp_path):
    evening = new_evening("Anna")
    path, db = evening.director.path, evening.director.journal.db
    size = path.stat().st_size
    db.execute("PRAGMA cache_size = 1")
    with db.atomic():
        db.execute("INSERT INTO journal VALUES (3, '', '', ?, '', '', 0)", ["x" * 500_000])
        for ending in ("", "-journal"):
            shutil.copy(f"{path}{ending}", tmp_path / f"crashed.tdir{ending}")
    assert (tmp_path / "crashed.tdir").stat().st_size > size
    assert on_disk(tmp_path / "crashed.tdir") == evening.state


def test_there_is_one_writer_at_a_time(new_evening):
    director = new_evening().director
    with pytest.raises(Refusal, match="another copy"):
        Director.open(director.path)
    with Director.open(director.path, read_only=True) as reader, pytest.raises(Refusal, match="reading only"):
        reader.do(do.Register("Anna"))
    director.close()
    with Director.open(director.path) as second:
        assert second.do(do.Register("Anna"))
