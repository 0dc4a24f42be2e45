"""Undo and redo."""

from tests.evening import field
from tests.tournament.helpers import refusal, running
from tournament_director.tournament import timeline
from tournament_director.tournament.model.apply import apply_all, gather
from tournament_director.tournament.timeline import STATES_KEPT


def test_there_is_nothing_to_undo_or_redo_in_a_new_event(new_evening):
    evening = new_evening()
    assert (refusal(evening, "undo"), refusal(evening, "redo")) == ("nothing_to_undo", "nothing_to_redo")


def test_redo_brings_back_the_same_draw_across_restarts(new_evening):
    evening = new_evening(*field(20))
    before = evening.state
    evening.do("draw_seats")
    drawn = evening.state
    for verb, expected in (("undo", before), ("redo", drawn)):
        evening.reopen()
        evening.do(verb)
        assert evening.state == expected


def test_undo_reaches_further_back_than_the_states_kept(new_evening):
    evening = new_evening()
    states = [evening.state]
    for name in field(STATES_KEPT + 5):
        evening.do("register", player=name)
        states.append(evening.state)
    for expected in reversed(states[:-1]):
        evening.do("undo")
        assert evening.state == expected
    evening.reopen()
    for _ in states[1:]:
        evening.do("redo")
    assert evening.state == states[-1]


def test_a_new_action_ends_redo_but_the_clock_does_not(new_evening):
    evening = running(new_evening, [1, 2, 3, 4])
    evening.out("A1")
    evening.do("undo")
    evening.do("pause")
    evening.do("redo")
    evening.do("undo")
    evening.out("A2")
    assert refusal(evening, "redo") == "nothing_to_redo"


def test_undo_passes_over_the_clock_and_leaves_it_alone(new_evening):
    evening = running(new_evening, [1, 2, 3])
    evening.out("A1")
    evening.do("next_level")
    evening.wait(minutes=4)
    clock = evening.status["clock"]
    evening.do("undo")
    assert (evening.status["remaining"], evening.status["clock"]) == (3, clock)


def test_undoing_the_start_resets_the_clock_and_redo_loses_no_time(new_evening):
    evening = running(new_evening, [1, 2])
    evening.wait(minutes=25)
    clock = evening.status["clock"]
    evening.do("undo")
    assert [evening.status["clock"][key] for key in ("running", "level", "seconds_left")] == [False, 1, 1200]
    evening.do("redo")
    assert evening.status["clock"] == clock


def test_taking_back_the_last_elimination_is_as_if_the_clock_had_not_stopped(new_evening):
    evening = running(new_evening, [1, 2])
    evening.out("A1")
    evening.wait(minutes=2)
    evening.reopen()
    evening.do("undo")
    status = evening.status
    assert (status["phase"], status["clock"]["running"], status["clock"]["seconds_left"]) == ("running", True, 1080)


def test_undos_early_in_a_long_journal_are_replayed_in_one_pass(new_evening, monkeypatch):
    evening = new_evening()
    for index, name in enumerate(field(STATES_KEPT + 40)):
        evening.do("register", player=name)
        if index == 20:
            for verb in ["undo"] * 6 + ["redo"] * 2 + ["undo"] * 9:
                evening.do(verb)
    before, applied = evening.state, []
    monkeypatch.setattr(timeline, "apply_all", lambda *facts: applied.append(facts) or apply_all(*facts))
    monkeypatch.setattr(timeline, "gather", lambda *facts: applied.append(facts) or gather(*facts))
    evening.reopen()
    assert evening.state == before
    evening.do("undo")
    assert len(applied) == 1 + STATES_KEPT + 40  # the first is the creation
