"""The Sound tab of the Screens page: whether the room can hear the clock, what it hears, and how loud."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from tournament_director.base.i18n import N_, _, ngettext
from tournament_director.views.cues import Cue

from ...kit.desk import Desk
from ...kit.fields import Spin
from ...kit.widgets import STRETCH, Button, ElidedLabel, card, column, label, row, set_kind
from ...services.sounds import SoundService

_NAMES = {
    Cue.MINUTE: N_("One minute left"),
    Cue.LEVEL: N_("A new level begins"),
    Cue.BREAK: N_("A break begins"),
    Cue.BREAK_OVER: N_("A break ends"),
}


class SoundPart(QWidget):
    def __init__(self, desk: Desk, sounds: SoundService) -> None:
        super().__init__()
        self._desk, self._sounds = desk, sounds
        self._headline, self._detail = label(kind="heading"), label(kind="muted", wrap=True)
        self._test = Button(_("Test the sound"), partial(sounds.test, desk, Cue.LEVEL), "primary")
        status = column(self._headline, self._detail, spacing=2)
        self._status = card(row(status, self._test, spacing=16, grow=status))
        self._on, self._speak = QCheckBox(_("Play sounds")), QCheckBox(_("Speak the blinds after the chime"))
        self._volume = Spin(10, 100)
        self._volume.setSingleStep(10)
        self._volume.setSuffix(" %")
        self._volume.setKeyboardTracking(False)
        self._volume.setAccessibleName(_("Volume"))
        self._voice = label(kind="warning", wrap=True)
        switches = card(row(self._on, 24, self._speak, STRETCH, label(_("Volume")), self._volume), self._voice)
        self._boxes: dict[Cue, QCheckBox] = {}
        self._samples: dict[Cue, ElidedLabel] = {}
        self._listen: list[Button] = []
        cues = card(label(_("What the room hears"), "heading"), self._list_cues())
        hint = _("Sound goes to the system's output. To use the TV's loudspeakers, choose the TV there.")
        self.setLayout(column(self._status, switches, cues, label(hint, "muted", wrap=True), STRETCH, spacing=10))
        for box in (self._on, self._speak, *self._boxes.values()):
            box.clicked.connect(self._commit)
        self._volume.valueChanged.connect(self._commit)
        sounds.changed.connect(self.refresh)
        desk.ticked.connect(self._show_samples)

    def _list_cues(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(1, 1)
        for line, (cue, name) in enumerate(_NAMES.items()):
            self._boxes[cue], self._samples[cue] = QCheckBox(_(name)), ElidedLabel(kind="muted")
            listen = Button(_("Listen"), partial(self._sounds.test, self._desk, cue))
            listen.setAccessibleName(f"{listen.text()}: {self._boxes[cue].text()}")
            self._listen.append(listen)
            for place, widget in enumerate((self._boxes[cue], self._samples[cue], listen)):
                grid.addWidget(widget, line, place)
        return grid

    def take_focus(self) -> None:
        self._on.setFocus(Qt.FocusReason.OtherFocusReason)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        # Asking about the loudspeaker loads Qt's sound, which a hidden tab must not do.
        if not self.isVisible():
            return
        settings = self._sounds.settings
        self._on.setChecked(settings.on)
        self._speak.setChecked(settings.speak)
        if not self._volume.hasFocus():
            with QSignalBlocker(self._volume):
                self._volume.setValue(settings.volume)
        for cue, box in self._boxes.items():
            box.setChecked(cue not in settings.muted)
        for box in (self._speak, *self._boxes.values()):
            box.setEnabled(settings.on)
        self._show_status()
        self._show_samples()

    def _show_status(self) -> None:
        settings, speaker, failure = self._sounds.settings, self._sounds.speaker, self._sounds.failure
        if failure:
            self._headline.setText(_("No sound. The clock runs on."))
        else:
            self._headline.setText(_("Sound is on") if settings.on else _("Sound is off"))
        self._detail.setText(failure or _("Output: {device}").format(device=speaker.device))
        set_kind(self._status, "urgent" if failure and settings.on else "card")
        for button in (self._test, *self._listen):
            button.setEnabled(speaker.device is not None)
        self._voice.setText(
            _("The system has no English voice, so only the chimes play. Add one in its settings and restart the app.")
        )
        self._voice.setVisible(settings.on and settings.speak and not failure and not speaker.has_voice())

    def _show_samples(self) -> None:
        if self.isVisible():
            speaks = self._sounds.settings.speak and self._voice.isHidden()
            strokes = len(self._sounds.strokes(self._desk))
            tone = ngettext(
                "Chime, then this event's tone once", "Chime, then this event's tone {count} times", strokes
            )
            wordless = tone.format(count=strokes) if strokes else _("Chime only")
            for cue, sample in self._samples.items():
                sample.setText(self._sounds.sample(self._desk, cue) if speaks else wordless)

    def _commit(self) -> None:
        self._sounds.change(
            on=self._on.isChecked(),
            speak=self._speak.isChecked(),
            volume=self._volume.value(),
            muted=frozenset(cue for cue, box in self._boxes.items() if not box.isChecked()),
        )
