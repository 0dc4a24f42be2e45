"""Adjusting the clock. It is a dialog so that no stray key or click changes the level."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament import commands as do
from tournament_director.views.clock_face import NUDGES, clock_face, level_buttons, nudge_name

from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.theme import font
from ..kit.widgets import Button, OnceButton, label, row


def parse_time_left(text: str) -> int | None:
    """Parse a time left into seconds: `12` is minutes, and `12:30` and `1:05:00` are read as on the clock."""
    found = re.fullmatch(r"(?:(\d{1,2}):(?=\d\d:))?(\d{1,4})(?:[:.,]([0-5]\d))?", text.strip())
    if not found:
        return None
    hours, minutes, seconds = (int(part or 0) for part in found.groups())
    return hours * 3600 + minutes * 60 + seconds


class ClockDialog(Dialog):
    topic = "clock"

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, _("Clock"), _("Done"), width=520)
        self.desk = desk
        self._time, self._level = label(kind="clock"), label(kind="heading")
        self._time.setFont(font())
        self._was = label(kind="muted", wrap=True)
        for line in (self._time, self._level):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._left = QLineEdit(placeholderText="12:30")
        self._back = OnceButton("", partial(self._change_level, do.PreviousLevel()))
        self._end = OnceButton("", partial(self._change_level, do.NextLevel()))
        nudges = [Button(nudge_name(minutes), partial(self._add, minutes * 60)) for minutes in NUDGES]
        self.lay_out(
            self._time,
            self._level,
            row(*nudges),
            row(self._back, self._end),
            form((_("Set the time left"), self._left)),
            self._was,
            extra=(Button(_("Edit the structure"), self._edit_structure),),
        )
        self._was.hide()
        self.cancel.hide()
        self._left.setFocus()
        desk.ticked.connect(self._refresh)
        desk.changed.connect(self._refresh)
        self._refresh()

    def submit(self) -> str | None:
        if not self._left.text().strip():
            return None
        seconds = parse_time_left(self._left.text())
        if not seconds:
            return _("Type the time left as minutes, or as minutes and seconds: 12 or 12:30.")
        return self.desk.attempt(do.AddTime(seconds - self.desk.clock.seconds_left))

    def _refresh(self) -> None:
        reading = self.desk.clock
        face = clock_face(self.desk.state, reading)
        self._time.setText(face.time_left)
        self._level.setText(face.long_name)
        back, end = level_buttons(reading)
        self._back.setText(back)
        self._end.setText(end)
        self.desk.allow(self._end, do.NextLevel())

    def _add(self, seconds: int) -> None:
        self.show_problem(self.desk.attempt(do.AddTime(seconds)))

    def _change_level(self, command: do.Command) -> None:
        # Undo passes over the clock, so say what to set it back to.
        before = clock_face(self.desk.state, self.desk.clock)
        was = _("The clock stood at {time} ({level}).")
        self._was.setText(was.format(time=before.time_left, level=before.name))
        self._was.show()
        self.show_problem(self.desk.attempt(command))

    def _edit_structure(self) -> None:
        self.accept()
        self.desk.page_wanted.emit("setup")
