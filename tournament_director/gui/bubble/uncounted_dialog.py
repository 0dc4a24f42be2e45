"""Announcing the money without a head count that agrees goes against the advice, so its reason is logged."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tournament_director.base.i18n import _
from tournament_director.tournament.commands import RecordRuling

from ..kit.desk import Desk
from ..kit.dialogs import Dialog, form
from ..kit.widgets import label


class UncountedDialog(Dialog):
    topic = "bubble"

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, _("Announce the money all the same?"), _("Announce and log the reason"), width=520)
        self.desk, self.reason = desk, QLineEdit()
        text = _("If an elimination was missed or entered twice, the wrong players are told that they are paid.")
        self.lay_out(label(text, wrap=True), form((_("Reason"), self.reason)))
        self.reason.setFocus()

    def submit(self) -> str | None:
        if not (reason := self.reason.text().strip()):
            return _("Type the reason. It goes into the ruling log.")
        text = _("The money was announced without a head count that agrees: {reason}").format(reason=reason)
        return self.desk.attempt(RecordRuling(text))
