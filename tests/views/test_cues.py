"""Each cue comes once, whatever is done to the clock of a real event."""

import pytest

from tests.evening import LEVELS, field
from tournament_director.base import i18n
from tournament_director.views.cues import Cue, CueTracker, spoken

MINUTE, LEVEL, BREAK, BREAK_OVER = Cue
EXTRA = {"small": 10, "big": 20, "minutes": 5}


class Room:
    """Listens after each action and once a second."""

    def __init__(self, evening):
        self.evening, self._heard = evening, []
        self.cues = CueTracker(evening.director.clock(), started=evening.state.phase != "registering")

    def listen(self):
        started = self.evening.state.phase != "registering"
        if cue := self.cues.due(self.evening.director.clock(), started, self.evening.time):
            self._heard.append(cue)

    def do(self, *verbs, **fields):
        for verb in verbs:
            self.evening.do(verb, **fields)
            self.listen()
        return self

    def play(self, minutes=0, seconds=0):
        for _ in range(minutes * 60 + seconds):
            self.freeze(seconds=1)
        return self

    def freeze(self, **span):
        self.evening.wait(**span)
        self.listen()
        return self

    def heard(self):
        heard, self._heard = self._heard, []
        return heard


@pytest.fixture
def room(new_evening):
    return Room(new_evening(*field(3)).start())


def test_a_whole_evening_to_the_second(new_evening):
    room = Room(new_evening(*field(3)))
    assert room.play(2).heard() == []
    room.evening.start()
    room.listen()
    heard = [(0, cue) for cue in room.heard()]
    heard += [(second / 60, cue) for second in range(1, 70 * 60) for cue in room.play(seconds=1).heard()]
    assert heard == [(0, LEVEL), (19, MINUTE), (20, LEVEL), (39, MINUTE), (40, BREAK), (49, MINUTE), (50, BREAK_OVER)]


def test_pauses_repeat_nothing(room):
    assert room.play(19).do("pause").play(5).do("resume").play(1).heard() == [MINUTE, LEVEL]
    assert room.do("pause").play(5).do("resume").play(1).heard() == []


@pytest.mark.parametrize("added", [1, 10])
def test_added_minutes_bring_no_second_warning(room, added):
    assert room.play(19, 30).do("add_time", seconds=added * 60).play(added + 1).heard() == [MINUTE, LEVEL]


def test_time_taken_off_brings_the_warning_forward(room):
    assert room.play(18, 30).do("add_time", seconds=-60).heard() == [MINUTE]


def test_stepping_to_and_fro_repeats_nothing(room):
    assert room.do("next_level", "previous_level", "next_level").heard() == [LEVEL]


@pytest.mark.parametrize("minutes", [5, 19, 25, 45])
def test_a_start_undone_is_silent_when_redone_and_told_when_made_afresh(room, minutes):
    room.play(minutes).heard()
    assert room.do("undo", "redo").play(seconds=20).heard() == []
    assert room.do("undo").play(3).do("start").play(20).heard() == [LEVEL, MINUTE, LEVEL]


def test_undoing_the_end_repeats_nothing(room):
    room.play(19, 10).heard()
    room.evening.out("Player 1", "Player 2")
    assert room.play(seconds=10).do("undo").play(1).heard() == [LEVEL]


def test_a_level_begun_by_mistake_is_still_told_when_its_time_comes(room):
    room.play(5).do("next_level", "previous_level").heard()
    assert room.play(20).heard() == [MINUTE, LEVEL]


def test_going_back_is_silent(room):
    room.play(45).heard()
    assert room.do("previous_level", "previous_level", "previous_level").heard() == []


def test_levels_skipped_in_a_pause_are_told_once_when_play_goes_on(room):
    assert room.do("pause", "next_level", "next_level", "next_level").heard() == []
    assert room.do("resume").heard() == [LEVEL]


@pytest.mark.parametrize(
    "levels",
    [
        [EXTRA, *LEVELS],
        LEVELS[1:],
        [LEVELS[0], LEVELS[1] | {"big": 120}, *LEVELS[2:]],
        [LEVELS[0], LEVELS[1] | {"minutes": 30}, *LEVELS[2:]],
        [*LEVELS, LEVELS[3]],
    ],
)
def test_an_edit_and_its_undo_repeat_nothing(room, levels):
    room.play(39, 10).heard()
    assert room.do("set_levels", levels=levels).play(seconds=5).do("undo", "redo").heard() == []
    assert room.play(11).heard()[0] == BREAK


def test_a_level_cut_short_gets_its_warning(room):
    room.play(10).do("set_levels", levels=[LEVELS[0] | {"minutes": 5}, *LEVELS[1:]])
    assert room.play(1).heard() == [MINUTE, LEVEL]


@pytest.mark.parametrize(("minutes", "row", "cue"), [(5, 0, LEVEL), (25, 1, BREAK), (45, 2, BREAK_OVER)])
def test_removing_the_running_row_tells_the_next(room, minutes, row, cue):
    room.play(minutes).heard()
    assert room.do("set_levels", levels=LEVELS[:row] + LEVELS[row + 1 :]).play(1).heard() == [cue]


@pytest.mark.parametrize(
    ("played", "frozen", "cues"),
    [(5, 300, []), (17, 300, [LEVEL]), (14, 330, [MINUTE]), (14, 355, []), (17, 1500, [BREAK]), (17, 2400, [LEVEL])],
)
def test_after_a_freeze_only_the_present_is_told(room, played, frozen, cues):
    assert room.play(played).freeze(seconds=frozen).play(seconds=3).heard() == cues


@pytest.mark.parametrize("seconds", [0, 19 * 60 + 10, 20 * 60, 40 * 60, 50 * 60, 9000])
def test_opening_an_event_is_silent(room, seconds):
    room.evening.wait(seconds=seconds)
    room.evening.reopen()
    assert Room(room.evening).play(seconds=30).heard() == []


def test_a_closing_break_ends_once_and_a_level_added_later_is_told(new_evening):
    room = Room(new_evening(*field(3), levels=LEVELS[1:3]).start())
    assert room.play(40).heard() == [MINUTE, BREAK, MINUTE, BREAK_OVER]
    assert room.do("set_levels", levels=LEVELS[1:]).play(1).heard() == [LEVEL]


def test_a_level_of_one_minute_needs_no_warning(new_evening):
    room = Room(new_evening(*field(3), levels=[LEVELS[0], LEVELS[1] | {"minutes": 1}, LEVELS[3]]).start())
    assert room.play(22).heard() == [MINUTE, LEVEL, LEVEL]


@pytest.mark.parametrize(
    ("language", "level", "words"),
    [
        ("en", {"small": 0, "big": 50}, "Level 1. The big blind is 50."),
        ("en", {"ante": 5, "ante_by": "each"}, "Level 1. The blinds are 25 and 50. Everyone antes 5."),
        (
            "de",
            {"small": 500, "big": 1000, "ante": 1000},
            "Level 1: Die Blinds sind 500 und 1.000. Der Big Blind zahlt 1.000 Ante.",
        ),
    ],
)
def test_the_blinds_in_words(new_evening, language, level, words):
    i18n.set_language(language, "de_CH")
    assert spoken(LEVEL, new_evening(levels=[LEVELS[0] | level]).director.clock()) == words


def test_a_break_told_late_names_what_is_left(room):
    assert spoken(BREAK, room.freeze(minutes=44).evening.director.clock()) == "A break of 6 minutes."
