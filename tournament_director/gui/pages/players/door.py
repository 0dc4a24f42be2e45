"""The line that says whether registration is open, and until when."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import CloseEntry
from tournament_director.views.entry import entry_line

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
        line = entry_line(self.desk.state, self.desk.clock, self.desk.now)
        self._status.setText(line.text)
        set_kind(self._status, "good" if line.admits else "warning")
        self._close.setVisible(line.can_close)
        self._limits.setText(" · ".join(line.limits))
        set_tip(self._limits, self._limits.text())

    def _close_entry(self) -> None:
        if self.desk.run(CloseEntry()):
            self.desk.tell(_("Entry is closed."))
            self.closed.emit()
