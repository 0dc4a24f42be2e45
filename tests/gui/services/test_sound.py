"""The Sound tab and what reaches the loudspeaker. No test touches the system's sound or speech."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QLocale, Qt

from tests.evening import field as names
from tests.gui.hands import button, click, field, fill, press, words
from tests.two_days import TWO_DAYS, bag
from tournament_director.base import i18n
from tournament_director.club.preferences import SOUND, SoundSettings
from tournament_director.gui.kit.page import Page
from tournament_director.gui.kit.widgets import column
from tournament_director.gui.pages.screens.sound_tab import SoundPart
from tournament_director.gui.services import speaker
from tournament_director.gui.services.sounds import SoundService
from tournament_director.gui.services.speaker import SoundProblem, Speaker, Voice
from tournament_director.views.cues import Cue


class Recorder(Speaker):
    device, failure, voiced = "TV <b>", None, True

    def __init__(self):
        super().__init__()
        self.played = []

    def has_voice(self):
        return self.voiced

    def play(self, *sound, strokes):
        self.played.append((*sound, *strokes))


@pytest.fixture
def evening(new_evening):
    return new_evening(*names(3)).start()


@pytest.fixture
def show(show_page, evening):
    pages = []

    def show(open_speaker=Recorder):
        class SoundPage(Page):
            def __init__(self, desk):
                super().__init__(desk)
                self.sounds = SoundService(desk, open_speaker=open_speaker)
                self.setLayout(column(SoundPart(desk, self.sounds)))

            def refresh(self):
                pass

            def after(self, minutes):
                evening.wait(minutes=minutes)
                self.desk.tick()

        pages.append(show_page(SoundPage, evening))
        return pages[-1]

    return show


def toggle(page, text):
    button(page, text).setFocus()
    press(Qt.Key.Key_Space)


def test_the_room_hears_the_evening(show):
    page = show()
    for minutes in (19, 1, 20, 9, 1, 0):
        page.after(minutes)
    assert page.sounds.speaker.played == [
        (Cue.MINUTE, "Last minute of this level.", 80),
        (Cue.LEVEL, "Level 2. The blinds are 50 and 100.", 80),
        (Cue.BREAK, "A break of 10 minutes.", 80),
        (Cue.MINUTE, "Last minute of the break.", 80),
        (Cue.BREAK_OVER, "The break is over. Level 3. The blinds are 100 and 200. The big blind antes 200.", 80),
    ]
    assert page.notices == []


def test_the_end_of_a_day_is_no_break_to_come_back_from(show, evening):
    evening.do("set_levels", levels=TWO_DAYS)
    page = show()
    for minutes in (20, 9, 1):
        page.after(minutes)
    bag(evening.do, names(3))
    evening.do("open_day")
    evening.do("resume")
    assert [words for _cue, words, _volume in page.sounds.speaker.played] == [
        "Play is over for today. Finish the hand, then count and bag the chips.",
        "Level 2. The blinds are 50 and 100.",
    ]


def test_the_test_button_names_the_present_blinds(show):
    page = show()
    click(page, "Test the sound")
    field(page, "Listen: A break begins").click()
    said = [text for _, text, _ in page.sounds.speaker.played]
    assert said == ["Level 1. The blinds are 25 and 50.", "A break of 10 minutes."]
    assert "Output: TV <b>" in words(page)


def test_in_a_break_a_test_names_the_blinds_that_players_return_to(show):
    page = show()
    page.after(41)
    assert page.sounds.sample(page.desk, Cue.LEVEL).startswith("Level 3. The blinds are 100 and 200.")


def test_switches_and_volume_hold_and_are_kept(show):
    page = show()
    toggle(page, "One minute left")
    toggle(page, "Speak the blinds")
    fill(field(page, "Volume"), "40\n")
    page.after(19)
    page.after(1)
    assert page.sounds.speaker.played == [(Cue.LEVEL, "", 40)]
    assert SOUND.read_or_defaults()[0] == SoundSettings(volume=40, speak=False, muted=frozenset({Cue.MINUTE}))


def test_what_passed_in_silence_is_not_made_up_for(show):
    page = show()
    toggle(page, "Play sounds")
    page.after(20)
    assert "Sound is off" in words(page)
    toggle(page, "Play sounds")
    page.after(1)
    assert page.sounds.speaker.played == []


def test_nothing_sounds_while_sleep_is_in_question_or_after_the_end(show, evening):
    page = show()
    evening.director.time.away_since = evening.time
    page.after(25)
    assert page.sounds.speaker.played == []
    evening.director.time.away_since = None
    page.after(0)
    evening.out("Player 1", "Player 2")
    page.after(20)
    assert [cue for cue, _, _ in page.sounds.speaker.played] == [Cue.LEVEL]


def test_nothing_sounds_after_closing(show):
    page = show()
    page.sounds.remove(page.desk)
    page.after(20)
    assert page.sounds.speaker.played == []


def test_without_libraries_the_app_runs_on_and_says_so_once(show, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.setattr(speaker, "barred", lambda: False)
    page = show(Speaker)
    assert "install libpulse0" in words(page)
    assert not button(page, "Test the sound").isEnabled()
    assert page.notices == []
    page.after(19)
    page.after(1)
    assert len(page.notices) == 1
    assert "no sound" in page.notices[0]


def test_an_app_started_without_sound_does_not_nag(show):
    page = show(Speaker)
    page.after(20)
    assert "started without sound" in words(page)
    assert page.notices == []


def test_the_tab_follows_the_loudspeaker_and_the_voice(show):
    page = show()
    output = page.sounds.speaker
    output.device, output.failure = None, SoundProblem.NO_DEVICE
    output.changed.emit()
    assert "No loudspeaker" in words(page)
    output.device, output.failure, output.voiced = "TV", None, False
    output.changed.emit()
    assert "no English voice" in words(page)
    assert button(page, "Test the sound").isEnabled()


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"format": 2, "on": false}', b'{"format":1,"volume":900}'])
def test_damaged_settings_leave_the_sound_on(home, content):
    home.mkdir(exist_ok=True)
    SOUND.path.write_bytes(content)
    assert SOUND.read_or_defaults()[0] == SoundSettings()


def test_settings_that_cannot_be_saved_still_hold(show):
    SOUND.path.mkdir(parents=True)
    page = show()
    toggle(page, "Play sounds")
    assert not page.sounds.settings.on
    assert "could not be saved" in page.notices[0]


def test_a_voice_speaks_only_its_own_language(qtbot):
    voice, said = Voice("mock"), []  # Qt's own silent engine has English, and no German
    voice.locale()  # loads the module without its complaints
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    voice._opened["mock"].sayingWord.connect(lambda word, *_: said.append(word))
    i18n.set_language("de")
    voice.say("Pause", 1)
    assert voice.locale() is None
    i18n.set_language("en", "en_GB")
    voice.say("Break", 1)
    qtbot.waitUntil(lambda: said == ["Break"])
    assert voice.locale().name() == "en_GB"
    voice.stop()


def test_a_language_that_the_first_engine_lacks_is_spoken_by_another(qtbot, monkeypatch):
    Voice("mock").locale()  # loads the module without its complaints
    module, said = pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError), []
    installed = {"sapi": ["en_US"], "winrt": ["en_US", "de_AT", "de_DE"]}

    class Engine(module.QTextToSpeech):
        availableEngines = staticmethod(lambda: ["mock", *installed])

        def __init__(self, name):
            super().__init__("mock")
            self.availableLocales = lambda: [QLocale(each) for each in installed[name]]
            self.setLocale = lambda locale: setattr(self, "locale", lambda: locale)
            self.say = lambda text: said.append((name, self.locale().name(), text))

    monkeypatch.setattr(module, "QTextToSpeech", Engine)
    voice = Voice()
    for language, region, text in (("de", "de_DE", "Pause"), ("en", "en_US", "Break")):
        i18n.set_language(language, region)
        voice.say(text, 1)
    assert said == [("winrt", "de_DE", "Pause"), ("sapi", "en_US", "Break")]


def test_starting_loads_neither_sound_nor_speech():
    code = "import sys, tournament_director.gui.pages.screens.sound_tab, tournament_director.gui.app"
    code += "; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"PySide6.QtMultimedia", "PySide6.QtTextToSpeech"} & set(modules)
