"""The sound of one open event: it watches the clock and plays each cue that is due."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.club.preferences import SOUND
from tournament_director.tournament.model.clock import MINUTE_MS, Reading
from tournament_director.views.cues import Cue, CueTracker, spoken

from ..kit.desk import Desk
from .speaker import SoundProblem, Speaker

_WARM_UP_MS = 3000  # after the window is up, and before the first cue is likely
_TROUBLES = {
    SoundProblem.BARRED: N_("The app was started without sound."),
    SoundProblem.NO_LIBRARIES: N_(
        "The system's sound libraries are missing. On Debian or Ubuntu, install libpulse0, libva2 and libva-drm2, "
        "then start the app again."
    ),
    SoundProblem.NO_DEVICE: N_("No loudspeaker was found. Plug one in, or choose an output in the system's settings."),
    SoundProblem.CANNOT_PLAY: N_("The last sound could not be played. Check the output in the system's settings."),
}


class SoundService(QObject):
    changed = Signal()  # the settings, or what the laptop can play

    def __init__(self, desk: Desk, open_speaker: Callable[[], Speaker] = Speaker) -> None:
        super().__init__()
        self.settings = SOUND.read_or_defaults()[0]  # a file that cannot be read must not silence the evening
        self._desk, self._open_speaker = desk, open_speaker
        self._speaker: Speaker | None = None
        self._cues = CueTracker(desk.clock, started=desk.state.phase != "registering")
        self._cue_sent = self._told = self._closed = False
        self._warm_up = QTimer(self, singleShot=True)
        self._warm_up.timeout.connect(self._prepare)
        self._warm_up.start(_WARM_UP_MS)
        desk.ticked.connect(self._follow)
        desk.changed.connect(self._follow)

    @property
    def speaker(self) -> Speaker:
        if self._speaker is None:
            self._speaker = self._open_speaker()
            self._speaker.changed.connect(self._follow_speaker)
        return self._speaker

    @property
    def failure(self) -> str | None:
        """Why nothing can be heard, and what would help."""
        failure = self.speaker.failure
        return _(_TROUBLES[failure]) if failure else None

    def change(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        if self._speaker and not self.settings.on:
            self._speaker.stop()
        try:
            SOUND.write(self.settings)
        except Refusal as refusal:
            text = _("The sound settings hold for now, but could not be saved: {cause}")
            self._desk.refuse(text.format(cause=refusal.facts["cause"]))
        self.changed.emit()

    def sample(self, cue: Cue) -> str:
        """Return the words for testing a cue. Only the next hand's blinds are ever named, so a test misleads nobody."""
        reading = self._desk.clock
        if cue is Cue.BREAK and not reading.on_break:
            ahead = (level.minutes for level in reading.levels[reading.row :] if level.is_break)
            reading = Reading(reading.levels, reading.row, next(ahead, 10) * MINUTE_MS, False)
        return spoken(cue, reading)

    def test(self, cue: Cue) -> None:
        self._cue_sent = False
        self._play(cue, self.sample(cue))

    def close(self) -> None:
        self._closed = True
        self._warm_up.stop()
        if self._speaker:
            self._speaker.stop()

    def _prepare(self) -> None:
        if self.settings.on and not self._desk.state.over and self.speaker.failure is None and self.settings.speak:
            self.speaker.has_voice()

    def _follow(self) -> None:
        desk = self._desk
        # After sleep the clock is in doubt until the floor-man has said whether play went on.
        if self._closed or desk.director.time.away_since:
            return
        reading = desk.clock
        cue = self._cues.due(reading, desk.state.phase != "registering", desk.now)
        if cue and desk.state.phase == "running" and self.settings.on and cue not in self.settings.muted:
            self._cue_sent = True
            self._play(cue, spoken(cue, reading))
            self._tell_if_missed()

    def _play(self, cue: Cue, words: str) -> None:
        self.speaker.play(cue, words if self.settings.speak else "", self.settings.volume)

    def _follow_speaker(self) -> None:
        # A chime loads in the background, so its failure comes after the cue.
        if self._cue_sent and self.speaker.failure is SoundProblem.CANNOT_PLAY:
            self._tell_if_missed()
        self.changed.emit()

    def _tell_if_missed(self) -> None:
        failure = self.speaker.failure
        if failure and failure is not SoundProblem.BARRED and not self._told:
            self._told = True
            self._desk.tell(_("The clock has no sound, so announce the levels aloud. The Screens page says why."))
