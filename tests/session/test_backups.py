"""When backups are made, and what the session says when they fail."""

import threading

import pytest

from tests.evening import field
from tests.session.laptop import kept, let_session_run
from tournament_director.base import paths
from tournament_director.storage import backups

pytestmark = pytest.mark.durable


@pytest.fixture
def stick(tmp_path):
    return backups.prepare_second_folder(tmp_path)


def test_the_milestones_of_an_evening(new_evening, open_session):
    evening = new_evening(*field(13), seats=6)
    session = open_session(evening)
    evening.start()
    let_session_run(session, minutes=41)
    evening.wait(seconds=1)
    evening.out("Player 1", "Player 2")
    evening.do("reinstate", player="Player 2")
    for name in field(12)[1:]:
        evening.wait(seconds=1)
        evening.do("balance")
        evening.out(name)
    session.close()
    assert kept() == [
        *(("opened", 13), ("draw", 13), ("start", 13), ("break", 13), ("before-correction", 11)),
        *(("table-break", 12), ("final-table", 6), ("finish", 1)),
    ]


def test_routine_backups_wait_for_a_change_and_three_minutes(evening, open_session):
    session = open_session(evening)
    evening.out("Anna")
    let_session_run(session, minutes=2)
    assert kept() == [("opened", 4)]
    let_session_run(session, minutes=1)
    let_session_run(session, minutes=10)
    evening.out("Boris")
    session.close()
    assert kept() == [("opened", 4), ("routine", 3), ("closed", 2)]
    assert next(iter(backups.find([paths.backups_folder()]))).name.startswith("2026-03-06_19-13-00+0100_closed_")


@pytest.mark.concurrent
def test_a_hanging_stick_holds_up_neither_play_nor_the_laptops_backups(evening, open_session, stick):
    session = open_session(evening, stick)
    let_session_run(session)
    freed = threading.Event()
    session.backups.second.worker.add(lambda: freed.wait(60))
    evening.out("Anna", "Boris", "Carla")
    session.backups.here.worker.wait(60)
    assert (kept()[-1], kept(stick)[-1]) == (("finish", 1), ("opened", 4))
    freed.set()


def test_a_failing_disk_leaves_no_half_backup(evening, open_session, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr("os.fsync", full)
        session = open_session(evening)
        let_session_run(session)
        assert "No space left on device" in session.notices[-1]
        assert list(paths.backups_folder().glob("*/*")) == []
    let_session_run(session, seconds=5)
    assert kept() == [("opened", 4)]


def test_a_problem_is_told_once_and_stands_until_it_ends(evening, open_session, stick):
    session = open_session(evening, stick)
    let_session_run(session)
    pocket = stick.rename(stick.with_name("pocket"))
    for _ in range(3):
        let_session_run(session, seconds=5)
    (problem,) = session.backups.problems.values()
    assert (problem.headline, session.notices) == ("Stick missing", [problem.explained()])
    pocket.rename(stick)
    let_session_run(session, seconds=5)
    assert (session.backups.problems, session.notices[1:]) == ({}, [f"Backups to {stick} have resumed."])


def test_giving_up_a_missing_stick_ends_its_problem_in_silence(evening, open_session, tmp_path):
    session = open_session(evening, tmp_path / "gone")
    let_session_run(session)
    session.backups.choose_second_folder(None)
    let_session_run(session, seconds=5)
    assert (session.backups.problems, len(session.notices)) == ({}, 1)


def test_a_last_backup_that_fails_is_told(evening, open_session, stick):
    session = open_session(evening, stick)
    let_session_run(session)
    evening.out("Anna")
    stick.rename(stick.with_name("pocket"))
    session.close()
    assert ["is missing" in notice for notice in session.notices] == [True]
    assert kept()[-1] == ("closed", 3)
