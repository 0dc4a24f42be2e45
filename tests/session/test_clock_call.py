"""The clock called on a player, with no window."""

from tests.session.laptop import let_session_run
from tournament_director.session.clock_call import Countdown


def test_it_counts_thirty_seconds_and_stays_thirty_more_to_be_logged(evening, open_session):
    session, version = open_session(evening), evening.director.timeline.version
    call, seen = session.call, []
    call.start(1, player=2)
    for seconds in (24, 1, 5, 29):
        let_session_run(session, seconds=seconds)
        seen.append((call.countdown.left, call.countdown.counting, call.running))
    assert seen == [(6, False, True), (5, True, True), (0, True, False), (-29, True, False)]
    let_session_run(session, seconds=1)
    assert (call.countdown, call.player, evening.director.timeline.version) == (None, None, version)


def test_a_listener_hears_each_change_once_until_it_is_removed(evening, open_session):
    session, heard = open_session(evening), []
    call = session.call
    remove = call.listen(lambda begun: heard.append((begun, call.countdown, call.player)))
    call.start(1, player=2)
    let_session_run(session, seconds=1.25)
    assert call.ms_to_next_second == 750
    call.name_table(3)
    remove()
    call.stop()
    assert heard == [(True, Countdown(1, 30), 2), (False, Countdown(1, 29), 2), (False, Countdown(3, 29), None)]


def test_a_time_that_is_set_back_gives_no_extra_seconds(evening, open_session):
    session = open_session(evening)
    session.call.start()
    for seconds in (10, -600, 5):
        let_session_run(session, seconds=seconds)
    assert session.call.countdown.left == 15
