"""Asks after a crash or sleep whether play went on, and shows both readings of the clock to choose from."""

from datetime import datetime

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.views.clock_face import ClockFace, clock_face
from tournament_director.wording.backups import when

from ..kit.desk import Desk
from ..kit.dialogs import Dialog
from ..kit.widgets import STRETCH, Button, card, column, label, row, set_kind


class _Choice:
    def __init__(self, caption: str, outcome: str, button: Button) -> None:
        self._button = button
        self._time, self._level = label(kind="clock"), label(kind="strong", wrap=True)
        lines = label(caption, "caption"), self._time, self._level, label(outcome, "muted", wrap=True)
        self.card = card(*lines, STRETCH, button)
        self.card.setMinimumWidth(300)

    def show(self, face: ClockFace) -> None:
        blinds = "" if face.on_break else face.blinds.blinds
        self._time.setText(face.time_left)
        self._level.setText(" · ".join(filter(None, (face.name, blinds))))
        self._button.setAccessibleDescription(f"{self._level.text()}, {self._time.text()}")


class AwayDialog(Dialog):
    """A dialog that asks whether play went on, accepted if it stopped. No key meant to wake the laptop answers it."""

    topic = "safety"

    def __init__(self, parent: QWidget, desk: Desk, since: datetime, *, slept: bool) -> None:
        super().__init__(parent, _("Did play go on?"), _("Play stopped"), width=680)
        self._desk, self._since = desk, since
        self.cancel.setText(_("Play went on"))
        set_kind(self.ok, "")
        stopped = _Choice(_("The clock then"), _("It goes back to this and waits, paused."), self.ok)
        stopped.show(clock_face(desk.state, desk.director.clock(since)))
        self._went_on = _Choice(_("The clock now"), _("It keeps running from here."), self.cancel)
        cause = (
            _("The laptop slept from {then} to {now} while the clock ran. Every action is saved.")
            if slept
            else _("The event was not open from {then} to {now} while the clock ran.")
        )
        now = desk.now
        then = since.astimezone(now.tzinfo)
        span = cause.format(then=when(then, now.date()), now=when(now, then.date()))
        choices = row(stopped.card, self._went_on.card, spacing=14)
        keys = label(_("Click one, or choose it with Tab and press Enter."), "caption")
        self.setLayout(column(self.heading, label(span, wrap=True), choices, self.problem, keys, spacing=12, margin=20))
        self.problem.hide()
        # Left to itself, a dialog gives the keyboard to its first button.
        self.heading.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setTabOrder(self.heading, self.ok)
        self.setTabOrder(self.ok, self.cancel)
        self.heading.setFocus()
        desk.ticked.connect(self._show_now)
        self._show_now()

    def submit(self) -> str | None:
        return self._desk.attempt(do.Pause(since=self._since))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)

    def _show_now(self) -> None:
        self._went_on.show(clock_face(self._desk.state, self._desk.clock))


class AwayQuestion(QObject):
    """The service that keeps the away dialog open for as long as the session has an absence."""

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(desk)
        self._desk, self._window, self._heartbeat = desk, window, desk.session.heartbeat
        self._dialog: AwayDialog | None = None
        desk.ticked.connect(self._ask)
        desk.changed.connect(self._drop_if_settled)

    def close(self) -> None:
        """Take the dialog away unanswered, so that it is asked again next time."""
        if self._dialog:
            self._dialog.finished.disconnect(self._answered)
            self._dialog.close()

    def _ask(self) -> None:
        if not self._dialog and (absence := self._heartbeat.absence):
            self._dialog = AwayDialog(self._window, self._desk, absence.since, slept=absence.slept)
            self._dialog.finished.connect(self._answered)
            self._dialog.open()

    def _drop_if_settled(self) -> None:
        if self._dialog and not self._heartbeat.absence:
            self._dialog.close()

    def _answered(self) -> None:
        self._dialog = None
        self._heartbeat.settle()
        self._desk.tick()
