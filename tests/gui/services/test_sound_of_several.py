"""The sounds of several events say whose they are, and take turns."""

import pytest

from tests.evening import field
from tournament_director.base import i18n
from tournament_director.club.preferences import Preferences
from tournament_director.gui.kit.desk import Desk
from tournament_director.gui.services.sounds import SoundService
from tournament_director.gui.services.speaker import Speaker, Voice
from tournament_director.session.session import Session
from tournament_director.session.venue import Venue
from tournament_director.tournament.model import limits
from tournament_director.views.cues import strokes_of


class Heard(Speaker):
    """The real order of things, with chimes that ring for no time and Qt's silent voice."""

    device, failure = "TV", None

    def __init__(self):
        super().__init__()
        self.heard = []

    def _ring(self, name):
        self.heard.append(name)
        return 401 if self._words else 1


@pytest.fixture
def room(qtbot, new_evening):
    venue, desks = Venue(), []
    evenings = [new_evening(*field(3), name=name).start() for name in ("Main", "Side", "Turbo")]
    for evening in evenings:
        venue.add(session := Session(evening.director))
        desks.append(Desk(session, Preferences(), venue))
    sounds = SoundService(*desks, open_speaker=Heard)

    def new_levels():
        for evening, desk in zip(evenings, desks, strict=True):
            evening.wait(minutes=20)
            desk.tick()

    yield sounds, desks, new_levels
    for desk in desks:
        sounds.remove(desk)
        desk.close()


def test_every_event_has_a_tone_of_its_own():
    assert len({strokes_of(colour) for colour in range(limits.OPEN_EVENTS)}) == limits.OPEN_EVENTS


def test_without_speech_each_chime_is_followed_by_its_events_tone(qtbot, room):
    sounds, _desks, new_levels = room
    sounds.change(speak=False)
    new_levels()
    assert sounds.speaker.heard == ["level"]
    qtbot.waitUntil(lambda: not sounds.speaker.busy)
    stroke = "stroke-middle"
    assert sounds.speaker.heard == ["level", stroke, "level", stroke, stroke, "level", stroke, stroke, stroke]


def test_the_voice_names_each_event_and_ends_before_the_next_chime(qtbot, room, monkeypatch):
    sounds, _desks, new_levels = room
    i18n.set_language("en", "en_GB")
    monkeypatch.setattr("tournament_director.gui.services.speaker.Voice", lambda: Voice("mock"))
    monkeypatch.setattr("tournament_director.gui.services.sounds.spoken", lambda cue, reading: "Up")
    speaker = sounds.speaker
    if not speaker.has_voice():
        pytest.skip("Qt's speech cannot be loaded here.")
    speaker._voice._opened["mock"].sayingWord.connect(lambda word, *_: speaker.heard.append(word))
    new_levels()
    qtbot.waitUntil(lambda: not speaker.busy, timeout=25_000)
    assert speaker.heard == ["level", "Main", "Up", "level", "Side", "Up", "level", "Turbo", "Up"]


def test_a_closed_event_falls_silent_and_the_others_go_on(qtbot, room):
    sounds, desks, new_levels = room
    sounds.change(speak=False)
    new_levels()
    for desk in desks[1], desks[0]:
        sounds.remove(desk)
    qtbot.waitUntil(lambda: not sounds.speaker.busy)
    assert sounds.speaker.heard == ["level", "level"]
    for desk in desks[:2]:
        sounds.add(desk)
