"""Listeners, the announcement, repeated requests, and two sessions side by side."""

import pytest

from tests.session.laptop import kept, let_session_run
from tournament_director.base.refusal import Refusal
from tournament_director.session.session import Announcement
from tournament_director.tournament import commands as do


def test_a_listener_hears_actions_and_announcements_until_it_is_removed(evening, open_session):
    session, heard = open_session(evening), []
    remove = session.listen(heard.append)
    record = session.do([do.Pause()])
    session.announce("Pizza")
    remove()
    session.do([do.Resume()])
    assert heard == [record, Announcement("Pizza")]


@pytest.mark.parametrize(("minutes", "later"), [(5, ""), (None, "Pizza")])
def test_an_announcement_stands_for_its_minutes(evening, open_session, minutes, later):
    session = open_session(evening)
    session.announce("Pizza", minutes)
    let_session_run(session, seconds=299)
    assert session.announcement.text == "Pizza"
    let_session_run(session, seconds=1)
    assert session.announcement.text == later


def test_a_request_is_carried_out_once_also_after_a_restart(evening, open_session):
    session, seen = open_session(evening), evening.director.timeline.version
    first = session.do([do.Pause()], device="Kim", request="kim:1", seen=seen)
    session.close()
    evening.reopen()
    session = open_session(evening)
    assert session.do([do.Pause()], device="Kim", request="kim:1", seen=seen).action == first.action
    with pytest.raises(Refusal, match="another command"):
        session.do([do.Resume()], request="kim:1")
    assert evening.director.timeline.version == seen + 1


@pytest.mark.concurrent
def test_closing_twice_leaves_no_job_to_wait_for(evening, open_session):
    session = open_session(evening)
    session.close()
    session.close()
    assert not (session.heartbeat.worker.busy or session.backups.here.worker.busy)


def test_two_sessions_share_nothing(evening, new_evening, open_session):
    main, side, heard = open_session(evening), open_session(new_evening("Emil", "Finn")), []
    side.listen(heard.append)
    main.announce("Pizza")
    evening.out("Anna")
    main.close()
    record = side.do([do.Register("Gus")])
    side.close()
    assert (heard, side.announcement.text) == ([record], "")
    assert sorted(kept()) == [("closed", 3), ("closed", 3), ("opened", 2), ("opened", 4)]
