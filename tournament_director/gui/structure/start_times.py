"""The time at which each day is to start."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import SetLevels
from tournament_director.tournament.model.structure import start_times, with_start_times
from tournament_director.tournament.planning.timetable import clock_time

from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.widgets import label
from .wish import parse_time


class StartTimesDialog(Dialog):
    topic = "structure"

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, _("Start times"), _("Save"))
        self.desk = desk
        self._fields = [QLineEdit("" if time is None else clock_time(time)) for time in start_times(desk.state.levels)]
        rows = [(_("Day {day}").format(day=day), field) for day, field in enumerate(self._fields, 1)]
        for caption, field in rows:
            field.setAccessibleName(caption)
            field.setPlaceholderText(_("No set time"))
        hint = _("For the structure sheet, and between days for the chart and the TV. The clock is started by hand.")
        self.lay_out(label(hint, "muted", wrap=True), form(*rows))
        self._fields[0].setFocus()
        self._fields[0].selectAll()

    def submit(self) -> str | None:
        for field in self._fields:
            if field.text().strip() and parse_time(field.text()) is None:
                field.setFocus()
                return _("“{text}” is not a time such as 19:30.").format(text=field.text())
        levels = with_start_times(self.desk.state.levels, [parse_time(field.text()) for field in self._fields])
        return None if levels == self.desk.state.levels else self.desk.attempt(SetLevels(levels))
