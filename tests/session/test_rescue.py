"""The file under an open event is lost: no action is confirmed, and the evening is saved from memory."""

import os
import shutil
from pathlib import Path

import pytest

from tests.evening import field, read_state
from tests.session.laptop import kept, let_session_run
from tests.storage.files import each_fault, not_on_windows, rename_over, scribble, write_in_place
from tournament_director import EventFile
from tournament_director.base import paths
from tournament_director.base.refusal import Refusal
from tournament_director.club import library
from tournament_director.session.director import Director
from tournament_director.storage import backups, contents, mirror
from tournament_director.storage.erasure import Erasure
from tournament_director.storage.watch import FileFault
from tournament_director.tournament import commands as do

RENAME = do.Rename("Carla", "Karla")


@pytest.fixture
def older(evening):
    """The file as it was before Boris went out."""
    content = evening.director.path.read_bytes()
    evening.out("Boris")
    return content


@pytest.fixture
def reads(monkeypatch):
    """The files that are read whole."""
    read, files = contents.read, []
    monkeypatch.setattr(contents, "read", lambda path, db: files.append(path) or read(path, db))
    return files


def history(director):
    return director.journal.event_id, [record.action for record in director.timeline.records]


def saved(path):
    with Director.open(path, read_only=True) as director:
        return history(director)


@each_fault
def test_no_action_is_confirmed_and_a_new_file_gets_everything(evening, older, open_session, tmp_path, harm, cause):
    stick = backups.prepare_second_folder(tmp_path)
    session, path, before = open_session(evening, stick), evening.director.path, history(evening.director)
    harm(path, older)
    left = path.exists() and path.read_bytes()
    for _ in range(2):
        with pytest.raises(FileFault, match=cause):
            session.do([RENAME])
    assert history(evening.director) == before
    session.rescue.go_on()
    new = evening.director.path
    assert (new.parent, saved(new)) == (paths.events_folder(), before)
    assert cause in session.notices[-1] and str(new) in session.notices[-1]
    with pytest.raises(Refusal, match="another copy"):
        Director.open(new)
    session.do([do.Undo()])
    session.do([RENAME])
    session.close()
    assert (read_state(new).remaining, path.exists() and path.read_bytes()) == (4, left)
    copies = [next(iter(backups.find_for(new, [folder]))) for folder in (paths.backups_folder(), stick)]
    assert [saved(file) for file in (new, *copies, *mirror.find(stick))] == [history(evening.director)] * 4


@each_fault
def test_the_tick_notices_it_and_backs_up_at_once(evening, older, open_session, reads, harm, cause):
    session = open_session(evening)
    evening.out("Dora")
    harm(evening.director.path, older)
    for _ in range(3):
        let_session_run(session, seconds=1)
    assert cause in str(session.rescue.fault)
    assert [problem.headline for problem in session.problems] == ["Not being saved"]
    assert len(reads) <= 1
    assert kept() == [("opened", 3), ("file-lost", 2)]


@each_fault
def test_closing_saves_what_the_file_lacks(evening, older, open_session, harm, cause):
    session, path = open_session(evening), evening.director.path
    harm(path, older)
    session.close()
    assert saved(evening.director.path) == history(evening.director)
    # Without its lock, the file still has everything.
    assert (evening.director.path == path) == (cause == "lock file") == (not session.rescue.at_closing)


def test_an_untouched_file_is_not_read_again(new_evening, open_session, reads):
    session = open_session(evening := new_evening(*field(30)).start())
    for name in field(5):
        evening.out(name)
        let_session_run(session, seconds=1)
    assert reads == []


@pytest.mark.parametrize("put", [write_in_place, pytest.param(rename_over, marks=not_on_windows)])
def test_an_equal_file_in_its_place_is_no_fault(evening, put):
    director = evening.director
    put(director.path, director.journal.contents.as_file(director.timeline.version))
    director.do(RENAME)
    assert saved(director.path) == history(director)


def test_a_copy_that_went_its_own_way_is_another_file(evening, tmp_path):
    with Director.open(copy := Path(shutil.copy(evening.director.path, tmp_path / "copy.tdir"))) as other:
        other.do(do.Rename("Carla", "Clara"))
    evening.director.do(RENAME)
    write_in_place(evening.director.path, copy.read_bytes())
    os.utime(evening.director.path, (0, 0))
    with pytest.raises(FileFault, match="replaced by another file"):
        evening.out("Anna")


@not_on_windows
def test_a_file_that_comes_back_is_used_again(evening, open_session, tmp_path):
    session, path = open_session(evening), evening.director.path
    path.rename(tmp_path / "bin")
    session.tick()
    assert session.problems
    (tmp_path / "bin").rename(path)
    session.tick()
    session.do([RENAME])
    assert (session.problems, saved(path)) == ([], history(evening.director))


@not_on_windows
def test_a_file_that_goes_during_the_commit_confirms_nothing(evening):
    director, before = evening.director, history(evening.director)
    director.journal.db.conn.set_trace_callback(lambda sql: sql == "COMMIT" and director.path.unlink())
    with pytest.raises(FileFault, match="deleted"):
        director.do(RENAME)
    assert history(director) == before


def test_damage_that_leaves_no_trace_is_found_within_minutes_and_reaches_no_backup(evening, open_session):
    session, journal = open_session(evening), evening.director.journal
    scribble(journal.path)
    journal._watch.trust(journal.db)  # as if the disk itself had changed it
    evening.out("Boris")
    let_session_run(session, minutes=3)
    assert "damaged" in str(session.rescue.fault)
    assert kept() == [("opened", 4), ("file-lost", 3)]


def test_a_folder_that_cannot_be_used_changes_nothing(evening, older, open_session, tmp_path):
    session, path = open_session(evening), evening.director.path
    paths.events_folder().parent.mkdir(exist_ok=True)
    paths.events_folder().write_text("in the way")
    write_in_place(path, older)
    session.rescue.unattended = True
    for _ in range(3):
        session.tick()
    assert ["No event can be saved" in notice for notice in session.notices] == [True]
    assert (evening.director.path, len(session.problems)) == (path, 1)
    session.rescue.go_on(tmp_path / "elsewhere")
    assert saved(evening.director.path) == history(evening.director)


def test_an_erased_name_does_not_come_back_from_memory(evening):
    assert evening.director.erase(Erasure(["Carla"]))
    evening.director.move_to_new_file()
    assert b"Carla" not in evening.director.path.read_bytes()


def test_an_event_in_format_1_moves_with_its_id(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "releases" / "format-1.tdir", tmp_path))
    with Director.open(path) as director:
        write_in_place(path, b"")
        with pytest.raises(FileFault):
            director.do(do.Rename("Gus", "Gustav"))
        director.move_to_new_file()
        director.do(do.Rename("Gus", "Gustav"))
        assert saved(director.path) == history(director)


def test_a_sample_stays_a_sample():
    with library.sample_event() as director:
        director.move_to_new_file()
        assert paths.is_sample(director.path.resolve())


def test_a_program_is_told_at_closing(evening, older, caplog):
    evening.director.close()
    with EventFile(evening.director.path):
        write_in_place(evening.director.path, older)
    (new,) = paths.events_folder().glob("*.tdir")
    assert (saved(new), str(new) in caplog.text) == (history(evening.director), True)
