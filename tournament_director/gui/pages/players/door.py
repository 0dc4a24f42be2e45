"""The line that says whether entry is open, and until when."""

from datetime import timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _, formats, ngettext
from tournament_director.tournament.commands import CloseEntry
from tournament_director.tournament.entries.registration import entry_open
from tournament_director.tournament.model.structure import rows_open
from tournament_director.wording.address import closing_point

from ...kit.desk import Desk
from ...kit.widgets import Button, ElidedLabel, row, set_kind, set_tip


class Door(QWidget):
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._status, self._limits = ElidedLabel(), ElidedLabel(kind="muted")
        self._close = Button(_("Close entry now"), self._close_entry)
        self.setLayout(row(self._status, self._limits, self._close, spacing=14, grow=self._limits))
        desk.ticked.connect(self.refresh)  # entry can close with the clock alone

    def refresh(self) -> None:
        state = self.desk.state
        is_open, cap = entry_open(state, self.desk.clock), state.terms.cap
        full = bool(cap and state.entry_count >= cap)
        if not is_open:
            self._status.setText(_("Entry is closed."))
        else:
            self._status.setText(_("The field is full.") if full else self._until())
        set_kind(self._status, "good" if is_open and not full else "warning")
        self._close.setVisible(is_open and state.phase == "running")
        limits = [] if state.over else self._limits_in_force(is_open)
        if (full or not is_open) and not state.over:
            limits.append(_("An exception needs a reason."))
        self._limits.setText(" · ".join(limits))
        set_tip(self._limits, self._limits.text())

    def _close_entry(self) -> None:
        if self.desk.run(CloseEntry()):
            self.desk.tell(_("Entry is closed."))
            self.closed.emit()

    def _until(self) -> str:
        state, clock = self.desk.state, self.desk.clock
        if not (level := state.terms.late_until):
            return _("Entry is open until the start.")
        rows = rows_open(state.levels, level)
        text = _("Entry is open through {closing}.").format(closing=closing_point(state.levels, level))
        if state.phase != "running" or rows == state.levels:
            return text
        left_ms = clock.left_ms + sum(later.minutes for later in rows[clock.row + 1 :]) * 60_000
        left = formats.countdown(-(-left_ms // 1000))
        at = formats.time_of_day(self.desk.now + timedelta(milliseconds=left_ms))
        closes = _("Closes in {left}, at {time}.") if clock.running else _("Closes after {left} of play.")
        return f"{text} {closes.format(left=left, time=at)}"

    def _limits_in_force(self, is_open: bool) -> list[str]:
        state, limits = self.desk.state, []
        if cap := state.terms.cap:
            text = _("{count} of {cap} entries")
            limits.append(text.format(count=formats.number(state.entry_count), cap=formats.number(cap)))
        if is_open and state.terms.late_until and (count := state.terms.reentries):
            text = ngettext("{count} re-entry each", "{count} re-entries each", count)
            limits.append(text.format(count=formats.number(count)))
        return limits
