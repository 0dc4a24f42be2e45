"""The laptop's loudspeaker and voice. Qt's modules for both are slow to load and may be missing, so they load late."""

import os
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QLoggingCategory, QObject, QTimer, QUrl, Signal
from PySide6.QtGui import QGuiApplication

from tournament_director.base import i18n, paths
from tournament_director.views.cues import Cue

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
    from PySide6.QtTextToSpeech import QTextToSpeech

_QUIET = "qt.multimedia*=false\nqt.speech*=false"
_RING_OUT_MS = 400  # the voice begins while the chime fades


class SoundProblem(Enum):
    BARRED = auto()  # on purpose, by the environment
    NO_LIBRARIES = auto()
    NO_DEVICE = auto()
    CANNOT_PLAY = auto()


def chime_file(cue: Cue) -> Path:
    return paths.resource("sounds", f"{cue}.wav")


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
            if self._opened[name].state() != QTextToSpeech.State.Error:
                yield self._opened[name]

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

    def __init__(self) -> None:
        super().__init__()
        self._devices: QMediaDevices | None = None
        self._chime: QSoundEffect | None = None
        self._voice: Voice | None = None
        self._failed = False
        self._words, self._volume = "", 1.0
        self._after_chime = QTimer(self, singleShot=True)
        self._after_chime.timeout.connect(self._speak)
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
        return self._voice is not None and self._voice.locale() is not None

    def play(self, cue: Cue, words: str, percent: int) -> None:
        """Play a chime and then speak the words, in place of whatever is still sounding."""
        self.stop()
        if self._devices is None or self.device is None:
            return
        from PySide6.QtMultimedia import QSoundEffect

        try:
            with wave.open(str(chime_file(cue))) as chime:
                length_ms = 1000 * chime.getnframes() // chime.getframerate()
        except (OSError, EOFError, wave.Error):
            self._set_failed(True)
            return
        self._set_failed(False)
        self._words, self._volume = words, percent / 100
        self._chime = QSoundEffect(self._devices.defaultAudioOutput(), self)
        self._chime.statusChanged.connect(self._check_chime)
        self._chime.setVolume(self._volume**2)  # nearer to how the ear judges loudness
        self._chime.setSource(QUrl.fromLocalFile(chime_file(cue)))
        self._chime.play()
        if words:
            self._after_chime.start(max(0, length_ms - _RING_OUT_MS))

    def stop(self) -> None:
        self._after_chime.stop()
        if self._chime:
            self._chime.stop()
            self._chime.deleteLater()
            self._chime = None
        if self._voice:
            self._voice.stop()

    def _speak(self) -> None:
        if self.has_voice() and self._voice:
            self._voice.say(self._words, self._volume)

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
