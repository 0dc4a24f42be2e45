"""The sound of the open events: it watches their clocks and plays each cue that is due, one after the other."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from tournament_director.base.i18n import N_, _
from tournament_director.base.refusal import Refusal
from tournament_director.club.preferences import SOUND, SoundSettings
from tournament_director.tournament.model.clock import MINUTE_MS, Reading
from tournament_director.views.cues import Cue, CueTracker, spoken, strokes_of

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


class _Ear(QObject):
    """Listens to one event's clock."""

    heard = Signal(object, object, str)  # the desk, the cue that is due, and its words

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._cues = CueTracker(desk.clock, started=desk.state.phase != "registering")
        desk.ticked.connect(self._follow)
        desk.changed.connect(self._follow)

    def _follow(self) -> None:
        desk = self._desk
        # After sleep the clock is in doubt until the floor-man has said whether play went on.
        if desk.director.time.away_since:
            return
        reading = desk.clock
        cue = self._cues.due(reading, desk.state.phase != "registering", desk.now)
        if cue and desk.state.phase == "running":
            self.heard.emit(desk, cue, spoken(cue, reading))


class SoundService(QObject):
    changed = Signal()  # the settings, or what the laptop can play
    sounding = Signal(object)  # the desk whose cue begins now

    def __init__(self, *desks: Desk, open_speaker: Callable[[], Speaker] = Speaker) -> None:
        super().__init__()
        self.settings = SoundSettings()
        self.desk: Desk | None = None  # the one at the console, where notices go
        self._open_speaker = open_speaker
        self._speaker: Speaker | None = None
        self._ears: dict[Desk, _Ear] = {}
        self._waiting: dict[Desk, tuple[Cue, str]] = {}  # in order; only an event's latest cue is still true
        self._playing: Desk | None = None
        self._cue_sent = self._told = False
        self._warm_up = QTimer(self, singleShot=True)
        self._warm_up.timeout.connect(self._prepare)
        for desk in desks:
            self.add(desk)

    def add(self, desk: Desk) -> None:
        if not self._ears:
            self.settings = SOUND.read_or_defaults()[0]  # a file that cannot be read must not silence the evening
            self.desk, self._told = desk, False
        self._ears[desk] = _Ear(desk)
        self._ears[desk].heard.connect(self._queue)
        self._warm_up.start(_WARM_UP_MS)

    def remove(self, desk: Desk) -> None:
        self._ears[desk].heard.disconnect(self._queue)
        del self._ears[desk]
        self._waiting.pop(desk, None)
        if self.desk is desk:
            self.desk = next(iter(self._ears), None)
        if self._playing is desk:
            self._playing = None
            self.speaker.stop()
            self._play_next()

    @property
    def speaker(self) -> Speaker:
        if self._speaker is None:
            self._speaker = self._open_speaker()
            self._speaker.changed.connect(self._follow_speaker)
            self._speaker.ended.connect(self._play_next)
        return self._speaker

    @property
    def failure(self) -> str | None:
        """Why nothing can be heard, and what would help."""
        failure = self.speaker.failure
        return _(_TROUBLES[failure]) if failure else None

    def change(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        if self._speaker and not self.settings.on:
            self._waiting.clear()
            self._speaker.stop()
        try:
            SOUND.write(self.settings)
        except Refusal as refusal:
            text = _("The sound settings hold for now, but could not be saved: {cause}")
            if self.desk:
                self.desk.refuse(text.format(cause=refusal.facts["cause"]))
        self.changed.emit()

    def sample(self, desk: Desk, cue: Cue) -> str:
        """Return the words for testing a cue. Only the next hand's blinds are ever named, so a test misleads nobody."""
        reading = desk.clock
        if cue is Cue.BREAK and not reading.on_break:
            ahead = (level.minutes for level in reading.levels[reading.row :] if level.is_break)
            reading = Reading(reading.levels, reading.row, next(ahead, 10) * MINUTE_MS, False)
        return self._named(desk, spoken(cue, reading))

    def strokes(self, desk: Desk) -> tuple[str, ...]:
        """Return the tone that says whose cue it is. One event needs none, and neither does a voice."""
        if len(self._ears) == 1 or desk not in self._ears or (self.settings.speak and self.speaker.has_voice()):
            return ()
        return strokes_of(desk.venue.colours[desk.session])

    def test(self, desk: Desk, cue: Cue) -> None:
        self._cue_sent = False
        self._play(desk, cue, self.sample(desk, cue))

    def _named(self, desk: Desk, words: str) -> str:
        return f"{desk.state.terms.name}. {words}" if len(self._ears) > 1 else words

    def _prepare(self) -> None:
        in_play = any(not desk.state.over for desk in self._ears)
        if self.settings.on and in_play and self.speaker.failure is None and self.settings.speak:
            self.speaker.has_voice()

    def _queue(self, desk: Desk, cue: Cue, words: str) -> None:
        if self.settings.on and cue not in self.settings.muted:
            self._waiting[desk] = Cue(cue), words
            if self._playing is desk and len(self._waiting) == 1:
                self.speaker.stop()  # what it is saying is out of date
            self._play_next()

    def _play_next(self) -> None:
        while self._waiting and not self.speaker.busy:
            desk = next(iter(self._waiting))
            cue, words = self._waiting.pop(desk)
            self._cue_sent = True
            self.sounding.emit(desk)
            self._play(desk, cue, self._named(desk, words))
            self._tell_if_missed()

    def _play(self, desk: Desk, cue: Cue, words: str) -> None:
        self._playing = desk
        self.speaker.play(cue, words if self.settings.speak else "", self.settings.volume, strokes=self.strokes(desk))

    def _follow_speaker(self) -> None:
        # A chime loads in the background, so its failure comes after the cue.
        if self._cue_sent and self.speaker.failure is SoundProblem.CANNOT_PLAY:
            self._tell_if_missed()
        self.changed.emit()

    def _tell_if_missed(self) -> None:
        failure = self.speaker.failure
        if failure and failure is not SoundProblem.BARRED and not self._told and self.desk:
            self._told = True
            self.desk.tell(_("The clock has no sound, so announce the levels aloud. The Screens page says why."))
