"""The laptop's loudspeaker and voice. Qt's modules for both are slow to load and may be missing, so they load late."""

import os
import wave
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory, QObject, QTimer, QUrl, Signal
from PySide6.QtGui import QGuiApplication

from tournament_director.base import i18n, paths

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech

_QUIET = "qt.multimedia*=false\nqt.speech*=false"
_RING_OUT_MS = 400  # the voice begins while the chime fades
_LONGEST_SPEECH_MS = 30_000  # for a voice that never says that it has ended


class SoundProblem(Enum):
    BARRED = auto()  # on purpose, by the environment
    NO_LIBRARIES = auto()
    NO_DEVICE = auto()
    CANNOT_PLAY = auto()


def chime_file(name: str) -> Path:
    return paths.resource("sounds", f"{name}.wav")


def barred() -> bool:
    """Tell whether sound is ruled out, by the environment or because the app has no screen and so no room."""
    return os.environ.get("TOURNAMENT_DIRECTOR_SOUND") == "off" or QGuiApplication.platformName() == "offscreen"


@contextmanager
def _quietly() -> Iterator[None]:
    """Silence Qt's complaints on the terminal about each backend that it tries. The Screens page says what matters."""
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(_QUIET)


class Voice(QObject):
    """A voice that speaks the app's language or not at all: a foreign one would garble the numbers."""

    ended = Signal()

    def __init__(self, engine: str | None = None) -> None:
        super().__init__()
        self._engine = engine
        self._opened: dict[str, QTextToSpeech] = {}
        self._fits: dict[str, tuple[QTextToSpeech, QLocale] | None] = {}

    def _engines(self) -> "Iterator[QTextToSpeech]":
        """Yield the engines that work, and open each only when it is reached."""
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:
            return
        for name in [self._engine] if self._engine else [it for it in QTextToSpeech.availableEngines() if it != "mock"]:
            if name not in self._opened:
                self._opened[name] = QTextToSpeech(name)
                self._opened[name].stateChanged.connect(self._follow_state)
            if self._opened[name].state() != QTextToSpeech.State.Error:
                yield self._opened[name]

    def _follow_state(self) -> None:
        if all(speech.state() != speech.State.Speaking for speech in self._opened.values()):
            self.ended.emit()

    def _choose(self, wanted: QLocale) -> "tuple[QTextToSpeech, QLocale] | None":
        """Choose the first engine that has the language, and the user's region if it has that. Windows has two."""
        for speech in self._engines():
            if fitting := [each for each in speech.availableLocales() if each.language() == wanted.language()]:
                return speech, min(fitting, key=lambda each: each.territory() != wanted.territory())
        return None

    def _fit(self) -> "tuple[QTextToSpeech, QLocale] | None":
        name = str(i18n.current_locale())
        if name not in self._fits:
            with _quietly():
                self._fits[name] = self._choose(QLocale(name))
        return self._fits[name]

    def locale(self) -> QLocale | None:
        return fit[1] if (fit := self._fit()) else None

    def say(self, text: str, volume: float) -> None:
        if fit := self._fit():
            speech, locale = fit
            if speech.locale() != locale:
                speech.setLocale(locale)
            speech.setVolume(volume)
            speech.say(text)

    def stop(self) -> None:
        for speech in self._opened.values():
            if speech.state() == speech.State.Speaking:
                speech.stop()


class Speaker(QObject):
    """The loudspeaker. It follows the system's output, so that a TV plugged in during the evening takes over."""

    changed = Signal()
    ended = Signal()  # all that `play` was given has sounded

    def __init__(self) -> None:
        super().__init__()
        self._devices: QMediaDevices | None = None
        self._chime: QSoundEffect | None = None
        self._voice: Voice | None = None
        self._failed = False
        self._to_ring: list[str] = []
        self._words, self._volume, self._speaking = "", 1.0, False
        self._step = QTimer(self, singleShot=True)
        self._step.timeout.connect(self._go_on)
        if not barred():
            self._open()

    def _open(self) -> None:
        try:
            with _quietly():
                from PySide6.QtMultimedia import QMediaDevices
        except ImportError:
            return
        with _quietly():
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._follow_outputs)
            self._devices.defaultAudioOutput()

    @property
    def device(self) -> str | None:
        output = self._devices.defaultAudioOutput() if self._devices else None
        return None if output is None or output.isNull() else output.description()

    @property
    def failure(self) -> SoundProblem | None:
        if self._devices is None:
            return SoundProblem.BARRED if barred() else SoundProblem.NO_LIBRARIES
        if self.device is None:
            return SoundProblem.NO_DEVICE
        return SoundProblem.CANNOT_PLAY if self._failed else None

    def has_voice(self) -> bool:
        if self._voice is None and self.device is not None:
            self._voice = Voice()
            self._voice.ended.connect(self._end_speech)
        return self._voice is not None and self._voice.locale() is not None

    @property
    def busy(self) -> bool:
        return self._step.isActive()

    def play(self, chime: str, words: str, percent: int, strokes: Sequence[str] = ()) -> None:
        """Play a chime and any strokes, and then speak the words, in place of whatever is still sounding."""
        self.stop()
        self._to_ring, self._words, self._volume = [chime, *strokes], words, percent / 100
        self._go_on()

    def stop(self) -> None:
        self._step.stop()
        self._speaking = False
        self._stop_chime()
        if self._voice:
            self._voice.stop()

    def _go_on(self) -> None:
        if self._to_ring:
            if length_ms := self._ring(self._to_ring.pop(0)):
                self._step.start(length_ms - _RING_OUT_MS if self._words and not self._to_ring else length_ms)
                return
        elif self._words and self.has_voice() and self._voice:
            words, self._words, self._speaking = self._words, "", True
            self._step.start(_LONGEST_SPEECH_MS)
            self._voice.say(words, self._volume)
            return
        self._step.stop()
        self._speaking = False
        self.ended.emit()

    def _end_speech(self) -> None:
        if self._speaking:
            self._go_on()

    def _ring(self, name: str) -> int:
        """Begin a chime and return its length in milliseconds, or 0 if it cannot be played."""
        self._stop_chime()
        if self._devices is None or self.device is None:
            return 0
        from PySide6.QtMultimedia import QSoundEffect

        try:
            with wave.open(str(chime_file(name))) as chime:
                length_ms: int = 1000 * chime.getnframes() // chime.getframerate()
        except (OSError, EOFError, wave.Error):
            self._set_failed(True)
            return 0
        self._set_failed(False)
        self._chime = QSoundEffect(self._devices.defaultAudioOutput(), self)
        self._chime.statusChanged.connect(self._check_chime)
        self._chime.setVolume(self._volume**2)  # nearer to how the ear judges loudness
        self._chime.setSource(QUrl.fromLocalFile(chime_file(name)))
        self._chime.play()
        return length_ms

    def _stop_chime(self) -> None:
        if self._chime:
            self._chime.stop()
            self._chime.deleteLater()
            self._chime = None

    def _check_chime(self) -> None:
        if self._chime and self._chime.status() == self._chime.Status.Error:
            self._set_failed(True)

    def _set_failed(self, failed: bool) -> None:
        if failed != self._failed:
            self._failed = failed
            self.changed.emit()

    def _follow_outputs(self) -> None:
        self._failed = False
        self.changed.emit()
